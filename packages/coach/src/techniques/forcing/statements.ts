// A proof as statements: one for each supposition, each digit that it forces, and each lemma.
import { capitalised } from '@deduce/core';
import { cellsIn } from '../../board/candidates.ts';
import { agree, anyOf, list, type Phrases } from '../../words/phrases.ts';
import { type Claim, claimed, type Drawing, makeStatement, type Statement } from '../../words/statement.ts';
import { ALL_OPTIONS, candidateOf, type Choice, isCellChoice, type Node, partsOf } from './choice.ts';
import { claimOf, linkOf, type OpenBranch } from './open-branch.ts';
import {
  type Branch,
  type Cause,
  choiceIn,
  type Fact,
  falsehood,
  goneIn,
  type InnerChain,
  isTruth,
  type Lemma,
  nodeOfFact,
  opposite,
  type Pattern,
  type Premise,
  type Proof,
  SUPPOSED,
  truth,
} from './proof.ts';

type Kind = Statement['kind'];

const PATTERN_NAMES: Record<Pattern['kind'], string> = {
  locked: 'locked candidates show',
  'hidden-pair': 'a hidden pair shows',
  'naked-pair': 'a naked pair shows',
  'x-wing': 'an X-Wing shows',
};

function phraseOf(fact: Fact, { claim }: Phrases): string {
  return claim(claimOf(fact), isTruth(fact));
}

/** A statement that lights the cells of its claims and marks too. */
function say(kind: Kind, text: string, drawing: Drawing): Statement {
  const { claims = [], marks = [], cells = [] } = drawing;
  const lit = new Set([...cellsIn([...claims, ...marks]), ...cells]);
  return makeStatement(kind, capitalised(text), { ...drawing, cells: [...lit] });
}

/** That a choice has only the options `left`, and why the board's others are gone. One option left is true. */
function narrowing(open: OpenBranch, kind: Kind, choice: Choice, left: Node[], isForced: boolean = false): Statement {
  const gone = open.onBoard(choice, ALL_OPTIONS).filter((node) => !left.includes(node));
  const { text, claims, links } = open.recall(gone);
  const { cellList, cellName, houseName } = open.phrases;
  const marks = left.map(candidateOf);
  const houses = isCellChoice(choice) ? [] : [partsOf(choice).house];
  const rest = isCellChoice(choice)
    ? `${gone.length === 0 ? cellName(choice) : 'it'} ${agree(left, 'must', 'can only')} be ${anyOf(marks)}`
    : `the ${marks[0].digit} of ${houseName(houses[0])} must be in ${cellList(cellsIn(marks), 'or')}`;
  const sentence = gone.length === 0 ? `${rest}.` : `${text}, so ${rest}.`;
  if (!isForced) return say(kind, sentence, { houses, claims, links, marks });
  const forcing = gone.map((node) => linkOf(node, left[0], true));
  return say(kind, sentence, { houses, claims: [...claims, ...claimed(marks, true)], links: [...links, ...forcing] });
}

function patternStatements(open: OpenBranch, premises: Premise[], pattern: Pattern, gone: Claim[]): Statement[] {
  const { kind, covers } = pattern;
  const { cellList, houseList, houseName } = open.phrases;
  const options = premises.map((premise) => open.onBoard(choiceIn(premise), ~goneIn(premise) & ALL_OPTIONS));
  const marks = options.flat().map(candidateOf);
  const digits = list([...new Set(marks.map(({ digit }) => digit))]);
  const houses = [...new Set(covers.filter((cover) => !isCellChoice(cover)).map((cover) => partsOf(cover).house))];
  const cells = cellList(cellsIn(marks));
  const point = {
    locked: () => `Wherever it goes, it is also the ${digits} of ${houseName(houses[0])}`,
    'hidden-pair': () => `Those two digits fill ${cells}`,
    'naked-pair': () => `Those two cells take the ${digits} of ${houseName(houses[0])}`,
    'x-wing': () => `Those two take the ${digits}s of ${houseList(houses)}`,
  }[kind]();
  return [
    ...premises.map((premise, at) => narrowing(open, 'fact', choiceIn(premise), options[at])),
    say('fact', `${point}, so ${open.denial(gone)}.`, { houses, marks, claims: gone }),
  ];
}

/** A plain chain, as the contradiction that its victim leads to. */
function proofOfChain({ victims: [victim], premises }: Lemma, { nodes }: InnerChain): Proof {
  const steps = nodes.map((node, at): [Fact, Cause] =>
    at % 2 === 0 ? [falsehood(node), nodes[at - 1] ?? victim] : [truth(node), choiceIn(premises[at >> 1])],
  );
  const all: [Fact, Cause][] = [[truth(victim), SUPPOSED], ...steps, [falsehood(victim), nodes[nodes.length - 1]]];
  const branch = { supposition: truth(victim), facts: all.map(([fact]) => fact), causes: all.map(([, why]) => why) };
  return { kind: 'contradiction', subject: victim, branches: [branch], conclusion: falsehood(victim) };
}

function lemmaStatement(open: OpenBranch, lemma: Lemma, victims: Node[]): Statement {
  const { reason } = lemma;
  const claims = victims.map((victim) => claimOf(falsehood(victim)));
  const inner =
    'covers' in reason
      ? patternStatements(open, lemma.premises, reason, claims)
      : statementsOf(open, reason.kind === 'chain' ? proofOfChain(lemma, reason) : reason, victims);
  const { houses, marks } = inner[inner.length - 1];
  const name = 'covers' in reason ? PATTERN_NAMES[reason.kind] : 'an inner chain shows';
  return say('consequence', `Then ${name} that ${open.denial(claims)}.`, { claims, houses, marks, inner });
}

/** The facts of a branch that its ends need, each after all that it rests on. */
function inOrder(open: OpenBranch, ends: Fact[]): Fact[] {
  const ordered = new Set<Fact>();
  const visit = (fact: Fact): void => {
    const cause = open.causeOf(fact);
    if (cause === undefined || ordered.has(fact)) return;
    if (typeof cause !== 'number') {
      const premises =
        cause.reason.kind === 'chain' ? cause.premises.slice(0, cause.reason.nodes.length / 2) : cause.premises;
      for (const premise of premises) open.onBoard(choiceIn(premise), goneIn(premise)).map(falsehood).forEach(visit);
    } else if (cause !== SUPPOSED && isTruth(fact)) {
      for (const node of open.onBoard(cause, ALL_OPTIONS)) if (node !== nodeOfFact(fact)) visit(falsehood(node));
    } else if (cause !== SUPPOSED) visit(truth(cause));
    ordered.add(fact);
  };
  ends.forEach(visit);
  return [...ordered];
}

/** A candidate that a true one rules out gets a statement only if it is an end: otherwise it is said where it is used. */
function branchStatements(outer: OpenBranch, branch: Branch, opening: string, ends: Fact[]): Statement[] {
  const open = outer.enter(branch);
  const facts = inOrder(open, ends);
  const { supposition } = branch;
  const consequences = facts.flatMap((fact) => {
    const cause = open.causeOf(fact) ?? SUPPOSED;
    if (typeof cause !== 'number') {
      const victims = facts.filter((each) => open.causeOf(each) === cause).map(nodeOfFact);
      if (victims[0] !== nodeOfFact(fact)) return [];
      victims.sort((a, b) => a - b);
      return [lemmaStatement(open, cause, victims)];
    }
    if (cause === SUPPOSED) return [];
    if (isTruth(fact)) return [narrowing(open, 'consequence', cause, [nodeOfFact(fact)], true)];
    if (!ends.includes(fact)) return [];
    const { text, claims, links } = open.recall([nodeOfFact(fact)]);
    return [say('consequence', `${text}, so it is not ${claims[0].digit}.`, { claims, links })];
  });
  return [
    say('supposition', `${opening} ${phraseOf(supposition, open.phrases)}.`, { claims: [claimOf(supposition)] }),
    ...consequences,
  ];
}

/** The statements of a proof within the branches that are open. `victims` are what an inner proof that places a digit removes by it. */
export function statementsOf(open: OpenBranch, proof: Proof, victims: Node[] = []): Statement[] {
  const { kind, subject, branches, conclusion } = proof;
  const { cellName } = open.phrases;
  const removed = isTruth(conclusion) ? victims.map((victim) => claimOf(falsehood(victim))) : [];
  const result = phraseOf(conclusion, open.phrases) + (removed.length > 0 ? `, and not ${anyOf(removed)}` : '');
  const claims = [claimOf(conclusion), ...removed];
  if (kind === 'contradiction') {
    const { cell, digit } = candidateOf(subject);
    const clash = `${cellName(cell)} cannot both be ${digit} and not be ${digit}`;
    return [
      ...branchStatements(open, branches[0], 'Suppose', [truth(subject), opposite(truth(subject))]),
      say('fact', `But ${clash}. So the supposition was wrong: ${result}.`, { claims, cells: [cell] }),
    ];
  }
  const options = branches.map(({ supposition }) => nodeOfFact(supposition));
  const { cell, digit } = candidateOf(options[0]);
  const cases =
    kind === 'choice'
      ? narrowing(open, 'fact', subject, options)
      : say('fact', `Either ${cellName(cell)} is ${digit}, or it is not.`, { marks: [{ cell, digit }] });
  const openingOf = (at: number): string => (at === 0 ? 'First' : at < branches.length - 1 ? 'Next' : 'Last');
  return [
    cases,
    ...branches.flatMap((branch, at) => branchStatements(open, branch, `${openingOf(at)}, suppose`, [conclusion])),
    say('fact', `${branches.length === 2 ? 'Either way' : 'In every case'}, ${result}.`, { claims }),
  ];
}
