// A proof as statements: one for each supposition, each digit that it forces, and each lemma.
import { capitalised } from '@deduce/core';
import { type Candidate, cellName, houseName } from '@deduce/core/sudoku';
import { cellList, claim, houseList, list } from '../../words/phrases.ts';
import { makeStatement, type Statement } from '../../words/statement.ts';
import { candidateOf, type Node } from '../chains/graph.ts';
import { type Account, claimOf, denial, linkOf, optionsPhrase } from './account.ts';
import { ALL_OPTIONS, type Choice, isCellChoice, partsOf } from './choice.ts';
import {
  type Branch,
  type Cause,
  type Chain,
  choiceIn,
  type Fact,
  falsehood,
  goneIn,
  isTruth,
  type Lemma,
  nodeOf,
  opposite,
  type Pattern,
  type Proof,
  SUPPOSED,
  truth,
} from './proof.ts';

type Kind = Statement['kind'];

const LEMMA_NAMES: Record<Lemma['reason']['kind'], string> = {
  locked: 'locked candidates show',
  'hidden-pair': 'a hidden pair shows',
  'naked-pair': 'a naked pair shows',
  'x-wing': 'an X-Wing shows',
  chain: 'an inner chain shows',
  contradiction: 'an inner chain shows',
  candidate: 'an inner chain shows',
  choice: 'an inner chain shows',
};

function phraseOf(fact: Fact): string {
  return claim(claimOf(fact), isTruth(fact));
}

/** A statement that lights the cells of its claims and marks too. */
function say(kind: Kind, text: string, drawing: Partial<Statement>): Statement {
  const candidates: Candidate[] = [...(drawing.claims ?? []), ...(drawing.marks ?? [])];
  return makeStatement(kind, capitalised(text), {
    ...drawing,
    cells: [...new Set([...candidates.map(({ cell }) => cell), ...(drawing.cells ?? [])])],
  });
}

/** That a choice has only the options `left`, and why the board's others are gone. One option left is true. */
function narrowing(account: Account, kind: Kind, choice: Choice, left: Node[], isForced: boolean = false): Statement {
  const gone = account.onBoard(choice, ALL_OPTIONS).filter((node) => !left.includes(node));
  const { text, claims, links } = account.recall(gone);
  const rest = optionsPhrase(choice, left);
  const houses = isCellChoice(choice) ? [] : [partsOf(choice).house];
  const sentence =
    gone.length === 0 ? `${rest}.` : `${text}, so ${isCellChoice(choice) ? rest.replace(/^\S+/u, 'it') : rest}.`;
  return isForced
    ? say(kind, sentence, {
        houses,
        claims: [...claims, claimOf(truth(left[0]))],
        links: [...links, ...gone.map((node) => linkOf(node, left[0], true))],
      })
    : say(kind, sentence, { houses, claims, links, marks: left.map(candidateOf) });
}

function patternStatements(
  account: Account,
  { premises }: Lemma,
  { kind, covers }: Pattern,
  victims: Node[],
): Statement[] {
  const options = premises.map((premise) => account.onBoard(choiceIn(premise), ~goneIn(premise) & ALL_OPTIONS));
  const marks = options.flat().map(candidateOf);
  const digits = list([...new Set(marks.map(({ digit }) => digit))]);
  const houses = [...new Set(covers.filter((cover) => !isCellChoice(cover)).map((cover) => partsOf(cover).house))];
  const cells = cellList([...new Set(marks.map(({ cell }) => cell))]);
  const point = {
    locked: () => `Wherever it goes, it is also the ${digits} of ${houseName(houses[0])}`,
    'hidden-pair': () => `Those two digits fill ${cells}`,
    'naked-pair': () => `Those two cells take the ${digits} of ${houseName(houses[0])}`,
    'x-wing': () => `Those two take the ${digits}s of ${houseList(houses)}`,
  }[kind]();
  return [
    ...premises.map((premise, at) => narrowing(account, 'fact', choiceIn(premise), options[at])),
    say('fact', `${point}, so ${denial(victims.map(candidateOf))}.`, {
      houses,
      marks,
      claims: victims.map((victim) => claimOf(falsehood(victim))),
    }),
  ];
}

/** A plain chain, as the contradiction that its victim leads to. */
function proofOfChain({ victims: [victim], premises }: Lemma, { nodes }: Chain): Proof {
  const steps = nodes.map((node, at): [Fact, Cause] =>
    at % 2 === 0 ? [falsehood(node), nodes[at - 1] ?? victim] : [truth(node), choiceIn(premises[at >> 1])],
  );
  const all: [Fact, Cause][] = [[truth(victim), SUPPOSED], ...steps, [falsehood(victim), nodes[nodes.length - 1]]];
  const branch = {
    supposition: truth(victim),
    facts: all.map(([fact]) => fact),
    causes: all.map(([, cause]) => cause),
  };
  return { kind: 'contradiction', subject: victim, branches: [branch], conclusion: falsehood(victim) };
}

function lemmaStatement(account: Account, lemma: Lemma, victims: Node[]): Statement {
  const { reason } = lemma;
  const inner =
    'covers' in reason
      ? patternStatements(account, lemma, reason, victims)
      : statementsOf(account, reason.kind === 'chain' ? proofOfChain(lemma, reason) : reason, victims);
  const claims = victims.map((victim) => claimOf(falsehood(victim)));
  const { houses, marks } = inner[inner.length - 1];
  return say('consequence', `Then ${LEMMA_NAMES[reason.kind]} that ${denial(claims)}.`, {
    claims,
    houses,
    marks,
    inner,
  });
}

/** The facts of a branch that its ends need, each after all that it rests on. */
function inOrder(account: Account, ends: Fact[]): Fact[] {
  const ordered = new Set<Fact>();
  const visit = (fact: Fact): void => {
    const cause = account.causeOf(fact);
    if (cause === undefined || ordered.has(fact)) return;
    if (typeof cause !== 'number') {
      const premises =
        cause.reason.kind === 'chain' ? cause.premises.slice(0, cause.reason.nodes.length / 2) : cause.premises;
      for (const premise of premises) account.onBoard(choiceIn(premise), goneIn(premise)).map(falsehood).forEach(visit);
    } else if (cause !== SUPPOSED && isTruth(fact)) {
      for (const node of account.onBoard(cause, ALL_OPTIONS)) if (node !== nodeOf(fact)) visit(falsehood(node));
    } else if (cause !== SUPPOSED) visit(truth(cause));
    ordered.add(fact);
  };
  ends.forEach(visit);
  return [...ordered];
}

/** A candidate that a true one rules out gets a statement only if it is an end: otherwise it is said where it is used. */
function branchStatements(outer: Account, branch: Branch, opening: string, ends: Fact[]): Statement[] {
  const account = outer.open(branch);
  const facts = inOrder(account, ends);
  const { supposition } = branch;
  const consequences = facts.flatMap((fact) => {
    const cause = account.causeOf(fact) ?? SUPPOSED;
    if (typeof cause !== 'number') {
      const victims = facts.filter((each) => account.causeOf(each) === cause).map(nodeOf);
      return victims[0] === nodeOf(fact)
        ? [
            lemmaStatement(
              account,
              cause,
              victims.toSorted((a, b) => a - b),
            ),
          ]
        : [];
    }
    if (cause === SUPPOSED) return [];
    if (isTruth(fact)) return [narrowing(account, 'consequence', cause, [nodeOf(fact)], true)];
    if (!ends.includes(fact)) return [];
    const { text, claims, links } = account.recall([nodeOf(fact)]);
    return [say('consequence', `${text}, so it is not ${claims[0].digit}.`, { claims, links })];
  });
  return [
    say('supposition', `${opening} ${phraseOf(supposition)}.`, { claims: [claimOf(supposition)] }),
    ...consequences,
  ];
}

/** The statements of a proof within an account. `victims` are what an inner proof that places a digit removes by it. */
export function statementsOf(
  account: Account,
  { kind, subject, branches, conclusion }: Proof,
  victims: Node[] = [],
): Statement[] {
  const removed = isTruth(conclusion) ? victims.map((victim) => claimOf(falsehood(victim))) : [];
  const result =
    phraseOf(conclusion) +
    (removed.length > 0
      ? `, and not ${list(
          removed.map(({ digit }) => digit),
          'or',
        )}`
      : '');
  const claims = [claimOf(conclusion), ...removed];
  if (kind === 'contradiction') {
    const { cell, digit } = candidateOf(subject);
    const clash = `${cellName(cell)} cannot both be ${digit} and not be ${digit}`;
    return [
      ...branchStatements(account, branches[0], 'Suppose', [truth(subject), opposite(truth(subject))]),
      say('fact', `But ${clash}. So the supposition was wrong: ${result}.`, { claims, cells: [cell] }),
    ];
  }
  const options = branches.map(({ supposition }) => nodeOf(supposition));
  const { cell, digit } = candidateOf(options[0]);
  const cases =
    kind === 'choice'
      ? narrowing(account, 'fact', subject, options)
      : say('fact', `Either ${cellName(cell)} is ${digit}, or it is not.`, { marks: [{ cell, digit }] });
  const openingOf = (at: number): string => (at === 0 ? 'First' : at < branches.length - 1 ? 'Next' : 'Last');
  return [
    cases,
    ...branches.flatMap((branch, at) => branchStatements(account, branch, `${openingOf(at)}, suppose`, [conclusion])),
    say('fact', `${branches.length === 2 ? 'Either way' : 'In every case'}, ${result}.`, { claims }),
  ];
}
