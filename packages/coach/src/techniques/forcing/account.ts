// What one branch of a proof has shown, and the clauses that recall it.
import { type Candidate, type Cell, cellName, type DigitSet, hasDigit, houseName } from '@deduce/core/sudoku';
import { agree, cellList, list } from '../../words/phrases.ts';
import type { Claim } from '../../words/statement.ts';
import type { Link } from '../step.ts';
import { candidateOf, type Node } from '../chains/graph.ts';
import { type Choice, isCellChoice, nodesOf, type Options, partsOf } from './choice.ts';
import { type Branch, type Cause, type Fact, falsehood, isTruth, nodeOf, SUPPOSED } from './proof.ts';

export function claimOf(fact: Fact): Claim {
  return { ...candidateOf(nodeOf(fact)), isTrue: isTruth(fact) };
}

export function linkOf(from: Node, to: Node, strong: boolean): Link {
  return { from: candidateOf(from), to: candidateOf(to), strong };
}

/** `r1c2 can only be 3 or 5`, or `the 5 of row 1 must be in r1c2 or r1c7`. */
export function optionsPhrase(choice: Choice, nodes: Node[]): string {
  const options = nodes.map(candidateOf);
  if (isCellChoice(choice)) {
    return `${cellName(choice)} ${agree(nodes, 'must', 'can only')} be ${list(
      options.map(({ digit }) => digit),
      'or',
    )}`;
  }
  const { house, digit } = partsOf(choice);
  return `the ${digit} of ${houseName(house)} must be in ${cellList(
    options.map(({ cell }) => cell),
    'or',
  )}`;
}

/** The items that have each key, in order. */
function grouped<Item, Key>(items: Item[], keyOf: (item: Item) => Key): [Key, Item[]][] {
  return [...new Set(items.map(keyOf))].map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

/** `r1c2 is not 3 or 5`, or `r1c2 and r1c7 are not 5`. */
export function denial(candidates: Candidate[]): string {
  const cells = grouped(candidates, ({ cell }) => cell);
  const digitsIn = ([, own]: [Cell, Candidate[]]): string =>
    list(
      own.map(({ digit }) => digit),
      'or',
    );
  return clauses(
    grouped(cells, digitsIn).map(
      ([digits, alike]) => `${cellList(alike.map(([cell]) => cell))} ${agree(alike, 'is', 'are')} not ${digits}`,
    ),
  );
}

/** Clauses that may have an `and` of their own. */
function clauses(parts: string[]): string {
  return parts.length > 1 && parts.some((part) => part.includes(' and '))
    ? `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}`
    : list(parts);
}

/** A branch on a board, within the branches that are open around it. With no branch, it is the board itself. */
export class Account {
  private readonly candidates: readonly DigitSet[];
  private readonly causes: Map<Fact, Cause>;
  private readonly outer: Account | undefined;

  constructor(candidates: readonly DigitSet[], branch?: Branch, outer?: Account) {
    this.candidates = candidates;
    this.causes = new Map(branch?.facts.map((fact, at) => [fact, branch.causes[at]]));
    this.outer = outer;
  }

  open(branch: Branch): Account {
    return new Account(this.candidates, branch, this);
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

  /** Why some candidates are false, as in `r1c2 is 7 and r1c4 sees the 5 in r3c4`, and how to draw that. */
  recall(nodes: Node[]): { text: string; claims: Claim[]; links: Link[] } {
    const filled: string[] = [];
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
      if (by.cell === cell) filled.push(`${cellName(cell)} is ${by.digit}`);
      else seeing.push({ cell, seen: `the ${by.digit} in ${cellName(by.cell)}` });
      links.push(linkOf(excluder, node, false));
    }
    const sights = grouped(seeing, ({ cell }) => cell).map(([cell, own]) => ({
      cell,
      seen: list(own.map(({ seen }) => seen)),
    }));
    const parts = [
      ...(shown.length > 0 ? [denial(shown)] : []),
      ...new Set(filled),
      ...grouped(sights, ({ seen }) => seen).map(
        ([seen, alike]) => `${cellList(alike.map(({ cell }) => cell))} ${agree(alike, 'sees', 'see')} ${seen}`,
      ),
    ];
    // A cell that is the subject of every part is named once.
    const isOneCell = new Set(nodes.map((node) => candidateOf(node).cell)).size === 1;
    const text = clauses(parts.map((part, at) => (isOneCell && at > 0 ? part.slice(part.indexOf(' ') + 1) : part)));
    return { text, claims: nodes.map((node) => claimOf(falsehood(node))), links };
  }
}
