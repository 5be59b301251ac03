// What a forcing chain is made of, as plain data.
import { ALL_OPTIONS, type Choice, type Node, type Options } from './choice.ts';

/** That a candidate is true or false: `node * 2`, plus 1 for true. */
export type Fact = number;

export function truth(node: Node): Fact {
  return node * 2 + 1;
}

export function falsehood(node: Node): Fact {
  return node * 2;
}

export function nodeOfFact(fact: Fact): Node {
  return fact >> 1;
}

export function isTruth(fact: Fact): boolean {
  return (fact & 1) === 1;
}

export function opposite(fact: Fact): Fact {
  return fact ^ 1;
}

/** That a choice has no options but some: the choice, and under it the nine bits of those that must be gone. */
export type Premise = number;

export function premiseOf(choice: Choice, left: Options): Premise {
  return (choice << 9) | (ALL_OPTIONS & ~left);
}

export function choiceIn(premise: Premise): Choice {
  return premise >> 9;
}

export function goneIn(premise: Premise): Options {
  return premise & ALL_OPTIONS;
}

/** One or two choices whose options all lie in as many others, which can have no other true option. */
export interface Pattern {
  kind: 'locked' | 'hidden-pair' | 'naked-pair' | 'x-wing';
  covers: Choice[];
}

/** Candidates, false and true in turn, that follow from a victim and then rule it out. */
export interface InnerChain {
  kind: 'chain';
  nodes: Node[];
}

/** Removals that hold under a supposition, for a reason of their own. */
export interface Lemma {
  victims: Node[];
  reason: Pattern | InnerChain | Proof;
  /** What it needs of the board. Those of a pattern are its choices, and those of a chain begin with its strong links. */
  premises: Premise[];
  /** The nodes that it adds to the length of a proof. Lemmas with one `key` are the same chain, and count once. */
  size: number;
  key: number;
}

export const NO_LEMMAS: readonly Lemma[] = [];

/** A part of a lemma's key, which is the sum of these over its nodes or facts. */
export function keyOf(part: number): number {
  const mixed = Math.imul(part + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 10;
}

export const SUPPOSED = -1;

/** Why a fact holds: `SUPPOSED`; for a truth, the `Choice` whose last option it is; else a true `Node`, or a lemma. */
export type Cause = number | Lemma;

/** A supposition, and those of its consequences that a proof needs, in no order. */
export interface Branch {
  supposition: Fact;
  facts: Fact[];
  causes: Cause[];
}

export interface Proof {
  /**
   * `contradiction`: its one branch has a fact and the opposite. `candidate`: a candidate is true or false, and both
   * branches reach the conclusion. `choice`: each option of a choice has a branch that reaches it.
   */
  kind: 'contradiction' | 'candidate' | 'choice';
  /** The contradicted `Node`, the `Node` that is true or false, or the `Choice`. */
  subject: number;
  branches: Branch[];
  conclusion: Fact;
}
