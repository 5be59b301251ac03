import { size } from '../../board/bits.ts';
import {
  ALL_OPTIONS,
  CHOICE_COUNT,
  choiceOf,
  type Choices,
  firstNode,
  IN_CELL,
  IN_REGION,
  optionOf,
  type Side,
  SIDE_COUNT,
} from './choice.ts';
import { type Fact, falsehood, isTruth, type Lemma, nodeOfFact, truth } from './proof.ts';
import type { Trail } from './trail.ts';

/** The board as a supposition has left it, with no single left to take. */
interface SupposedBoard {
  /** The choices before the supposition, and after. */
  readonly base: Choices;
  readonly choices: Choices;
  /** Each choice that has come down to two options, or to three in line, in order. */
  readonly narrowed: Uint16Array;
  readonly narrowedCount: number;
  /** The size above which a proof is not wanted. */
  readonly limit: number;
}

/** Finds every lemma of one kind, in the order to take them. It last ran when `narrowedCount` was `since`. */
export type LemmaSearch = (supposed: SupposedBoard, since: number) => readonly Lemma[];

/** How far a supposition is followed. */
export interface Scope {
  /** Whether it keeps to the supposition's digit. */
  readonly isOneDigit: boolean;
  /** Whether what it rules out stays out. If not, it follows only the choices that the board has two options for. */
  readonly isDynamic: boolean;
  /** When the singles run out, the first of these that has any lemmas gives more. */
  readonly lemmaSearches: readonly LemmaSearch[];
}

/** What is worth noticing in the options that a choice has left. Three in line are a row or a column of a 3 by 3 block. */
const WIDE = 0;
const NARROW = 1;
const SINGLE = 2;
const IN_LINE = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444];
const STATES = Uint8Array.from({ length: ALL_OPTIONS + 1 }, (_, left) =>
  size(left) === 1 ? SINGLE : size(left) === 2 || IN_LINE.includes(left) ? NARROW : WIDE,
);

/** Follows suppositions on one board, breadth first and in the scale's order, on which the size of a proof depends. */
export class Propagator implements SupposedBoard {
  readonly base = new Uint16Array(CHOICE_COUNT);
  readonly choices = new Uint16Array(CHOICE_COUNT);
  readonly narrowed = new Uint16Array(CHOICE_COUNT * 2);
  narrowedCount = 0;
  limit = 0;
  private readonly since: number[] = [];

  /** Writes what follows from a supposition on `base` into a trail. */
  follow(supposition: Fact, { isOneDigit, isDynamic, lemmaSearches }: Scope, trail: Trail): void {
    const firstSide = isOneDigit ? IN_REGION : IN_CELL;
    const { facts } = trail;
    this.choices.set(this.base);
    this.narrowedCount = 0;
    for (let index = 0; index < lemmaSearches.length; index++) this.since[index] = 0;
    trail.start(supposition);
    if (isTruth(supposition) && !this.followTruth(supposition, firstSide, trail)) return;
    for (let next = 0; next < trail.length || this.addLemmas(lemmaSearches, trail); next++) {
      if (isTruth(facts[next])) continue;
      if (lemmaSearches.length === 0 && trail.depthOf(facts[next]) >= this.limit) return;
      const firstTruth = trail.length;
      if (!this.followFalsehood(facts[next], firstSide, isDynamic, trail)) return;
      for (let at = firstTruth, end = trail.length; at < end; at++) {
        if (!this.followTruth(facts[at], firstSide, trail)) return;
      }
    }
  }

  /** Rules out the other options of a true candidate's choices. Returns false at a contradiction. */
  private followTruth(fact: Fact, firstSide: Side, trail: Trail): boolean {
    const node = nodeOfFact(fact);
    const depth = trail.depthOf(fact) + 1;
    for (let side = firstSide; side < SIDE_COUNT; side++) {
      const choice = choiceOf(node, side);
      for (let rest = this.choices[choice] & ~optionOf(node, side); rest !== 0; rest &= rest - 1) {
        if (!trail.add(falsehood(firstNode(choice, rest)), node, depth)) return false;
      }
    }
    return true;
  }

  /** Takes the last option of any choice that a false candidate leaves with one. Returns false at a contradiction. */
  private followFalsehood(fact: Fact, firstSide: Side, isDynamic: boolean, trail: Trail): boolean {
    const { choices } = this;
    const node = nodeOfFact(fact);
    for (let side = firstSide; side < SIDE_COUNT; side++) {
      const choice = choiceOf(node, side);
      const left = choices[choice] & ~optionOf(node, side);
      if (isDynamic) choices[choice] = left;
      if (STATES[left] === SINGLE) {
        if (!trail.add(truth(firstNode(choice, left)), choice, trail.depthOf(fact) + 1)) return false;
      } else if (STATES[left] === NARROW && isDynamic) this.narrowed[this.narrowedCount++] = choice;
    }
    return true;
  }

  private addLemmas(lemmaSearches: readonly LemmaSearch[], trail: Trail): boolean {
    for (let index = 0; index < lemmaSearches.length; index++) {
      const lemmas = lemmaSearches[index](this, this.since[index]);
      this.since[index] = this.narrowedCount;
      for (const lemma of lemmas) trail.addLemma(lemma, this.base);
      if (lemmas.length > 0) return true;
    }
    return false;
  }
}
