// What one branch of a proof has shown, and the clauses that recall it.
import { type Candidate, type Cell, type DigitSet, hasDigit } from '@deduce/core/sudoku';
import { cellsIn } from '../../board/candidates.ts';
import { agree, anyOf, list, type Phrases } from '../../words/phrases.ts';
import type { Claim, Link } from '../../words/statement.ts';
import { candidateOf, type Choice, type Node, nodesOf, type Options } from './choice.ts';
import { type Branch, type Cause, type Fact, falsehood, isTruth, nodeOfFact, SUPPOSED } from './proof.ts';

export function claimOf(fact: Fact): Claim {
  return { ...candidateOf(nodeOfFact(fact)), isTrue: isTruth(fact) };
}

export function linkOf(from: Node, to: Node, strong: boolean): Link {
  return { from: candidateOf(from), to: candidateOf(to), strong };
}

/** The items that have each key, in order. */
function grouped<Item, Key>(items: Item[], keyOf: (item: Item) => Key): [Key, Item[]][] {
  return [...new Set(items.map(keyOf))].map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

/** Some cells, and what is said of them. `hasAnd`: that is a list. */
interface Clause {
  cells: Cell[];
  says: string;
  hasAnd?: boolean;
}

/** `r1c2 is not 3 or 5`, or `r1c2 and r1c7 are not 5`. */
function denials(candidates: Candidate[]): Clause[] {
  const cells = grouped(candidates, ({ cell }) => cell);
  return grouped(cells, ([, own]) => anyOf(own)).map(([digits, alike]) => ({
    cells: alike.map(([cell]) => cell),
    says: `${agree(alike, 'is', 'are')} not ${digits}`,
  }));
}

/** A branch on a board, within the branches that are open around it. With no branch, it is the board itself. */
export class OpenBranch {
  readonly phrases: Phrases;
  private readonly candidates: readonly DigitSet[];
  private readonly causes: Map<Fact, Cause>;
  private readonly outer: OpenBranch | undefined;

  constructor(phrases: Phrases, candidates: readonly DigitSet[], branch?: Branch, outer?: OpenBranch) {
    this.phrases = phrases;
    this.candidates = candidates;
    this.causes = new Map(branch?.facts.map((fact, at) => [fact, branch.causes[at]]));
    this.outer = outer;
  }

  enter(branch: Branch): OpenBranch {
    return new OpenBranch(this.phrases, this.candidates, branch, this);
  }

  /** Why a fact holds, if it is this branch that shows it. */
  causeOf(fact: Fact): Cause | undefined {
    return this.causes.get(fact);
  }

  /** Those of some options that are candidates on the board. */
  onBoard(choice: Choice, options: Options): Node[] {
    return nodesOf(choice, options).filter((node) => {
      const { cell, digit } = candidateOf(node);
      return hasDigit(this.candidates[cell], digit);
    });
  }

  /** The true candidate that rules a false one out, unless it was supposed false or has a proof of its own. */
  private excluderOf(node: Node): Node | undefined {
    const cause = this.causes.get(falsehood(node));
    if (cause === undefined) return this.outer?.excluderOf(node);
    return typeof cause === 'number' && cause !== SUPPOSED ? cause : undefined;
  }

  /** That some candidates are false. */
  denial(candidates: Candidate[]): string {
    return this.sentence(denials(candidates));
  }

  private sentence(clauses: Clause[]): string {
    const { cellList } = this.phrases;
    // A cell that is the subject of every clause is named once.
    const isOneCell = new Set(clauses.flatMap(({ cells }) => cells)).size === 1;
    const parts = clauses.map(({ cells, says }, at) => (isOneCell && at > 0 ? says : `${cellList(cells)} ${says}`));
    const hasList = clauses.some(({ cells, hasAnd = false }) => hasAnd || cells.length > 1);
    // A comma sets the last clause off from any `and` within them.
    return hasList && parts.length > 1 ? `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}` : list(parts);
  }

  /** Why some candidates are false, as in `r1c2 is 7 and r1c4 sees the 5 in r3c4`, and how to draw that. */
  recall(nodes: Node[]): { text: string; claims: Claim[]; links: Link[] } {
    const { cellName } = this.phrases;
    const filled = new Map<Cell, Clause>();
    const shown: Candidate[] = [];
    const seeing: { cell: Cell; seen: string }[] = [];
    const links: Link[] = [];
    for (const node of nodes) {
      const { cell } = candidateOf(node);
      const excluder = this.excluderOf(node);
      if (excluder === undefined) {
        shown.push(candidateOf(node));
        continue;
      }
      const by = candidateOf(excluder);
      if (by.cell === cell) filled.set(cell, { cells: [cell], says: `is ${by.digit}` });
      else seeing.push({ cell, seen: `the ${by.digit} in ${cellName(by.cell)}` });
      links.push(linkOf(excluder, node, false));
    }
    const sights = grouped(seeing, ({ cell }) => cell).map(([cell, own]) => ({
      cell,
      seen: own.map(({ seen }) => seen),
    }));
    const sightings = grouped(sights, ({ seen }) => list(seen)).map(([seen, alike]) => ({
      cells: cellsIn(alike),
      says: `${agree(alike, 'sees', 'see')} ${seen}`,
      hasAnd: alike[0].seen.length > 1,
    }));
    const text = this.sentence([...denials(shown), ...filled.values(), ...sightings]);
    return { text, claims: nodes.map((node) => claimOf(falsehood(node))), links };
  }
}
