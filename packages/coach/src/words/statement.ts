import type { Candidate, Cell, House } from '@deduce/core/sudoku';

/** An arrow between candidates. Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
export interface Link {
  from: Candidate;
  to: Candidate;
  strong: boolean;
}

/** A candidate that a proof takes to be true, or false. */
export interface Claim extends Candidate {
  isTrue: boolean;
}

/** A placed digit, and the blank cells that it keeps the same digit out of. */
export interface Block {
  from: Cell;
  cells: Cell[];
}

/** One short part of a proof, with what it draws. */
export interface Statement {
  /**
   * `fact`: it holds on the board as it stands, and any supposition before it is over.
   * `supposition`: it opens a branch, which starts at its first claim and replaces the branch before it.
   * `consequence`: it holds only within the open branch.
   */
  kind: 'fact' | 'supposition' | 'consequence';
  /** A sentence or two, with every cell written as `r4c7`. */
  text: string;
  houses: House[];
  cells: Cell[];
  /** Candidates to point at, which it calls neither true nor false. */
  marks: Candidate[];
  claims: Claim[];
  /** Cells that act as one: a group, or an almost locked set. */
  sets: Cell[][];
  /** The letter by which the text calls its one set. */
  letter?: string;
  links: Link[];
  /** The digits that leave a hidden single one place. */
  blocks?: Block[];
  /** The proof of this statement, where it rests on a chain of its own. */
  inner: Statement[];
}

/** Some candidates, all claimed to be true or all false. */
export function claimed(candidates: readonly Candidate[], isTrue: boolean): Claim[] {
  return candidates.map(({ cell, digit }) => ({ cell, digit, isTrue }));
}

/** What a statement draws. `trues` and `falses` add to its claims, and the lists that are left out are empty. */
export interface Drawing extends Partial<Omit<Statement, 'kind' | 'text'>> {
  trues?: readonly Candidate[];
  falses?: readonly Candidate[];
}

export function makeStatement(kind: Statement['kind'], text: string, drawing: Drawing = {}): Statement {
  const { houses = [], cells = [], marks = [], sets = [], links = [], inner = [], letter, blocks } = drawing;
  const { claims: given = [], trues = [], falses = [] } = drawing;
  const claims = [...given, ...claimed(trues, true), ...claimed(falses, false)];
  const statement: Statement = { kind, text, houses, cells, marks, claims, sets, links, inner };
  if (letter) statement.letter = letter;
  if (blocks) statement.blocks = blocks;
  return statement;
}

export const fact = makeStatement.bind(null, 'fact');
export const supposition = makeStatement.bind(null, 'supposition');
export const consequence = makeStatement.bind(null, 'consequence');
