import { size } from '../../board/bits.ts';
import { CELL_COUNT } from '../../board/classic.ts';
import { type Choice, choiceOf, type Choices, firstNode, IN_CELL, IN_REGION, type Node, SIDE_COUNT } from './choice.ts';
import type { Inference } from './inference.ts';
import { type Fact, falsehood, isTruth, nodeOfFact, opposite, type Proof, truth } from './proof.ts';
import { Propagator, type Scope } from './propagator.ts';
import { FACT_COUNT, gathered, NO_FACT, Trail } from './trail.ts';
import { hasVictims, loadVictims } from './victims.ts';

/** Among inferences of one size the scale prefers these in order, then the earlier try, then a truth, then the earlier fact. */
const [BY_CANDIDATE, BY_CELL, BY_HOUSE, BY_CONTRADICTION] = [0, 1, 2, 3];
const RANK_BASE = 4096;

/** Tries every supposition on a board, and keeps the smallest proof of each conclusion. */
export class ForcingSearch {
  private readonly propagator = new Propagator();
  private scope!: Scope;
  private enough = 0;
  private readonly pool: Trail[] = [];
  private used = 0;
  /** For each supposition, its place in the pool plus one. For each conclusion, the same in `inferences`. */
  private readonly trailAt = new Uint16Array(FACT_COUNT);
  private readonly inferenceAt = new Uint16Array(FACT_COUNT);
  private inferences: Inference[] = [];
  private tries = 0;
  /** The lemmas already counted in the inference at hand. */
  private readonly keys: number[] = [];

  /** The inferences of at most `limit` nodes, the best first. Of those above `enough`, only the best is kept. */
  run(choices: Choices, scope: Scope, enough: number, limit: number): Inference[] {
    this.propagator.base.set(choices);
    this.propagator.limit = limit;
    this.scope = scope;
    this.enough = enough;
    this.used = this.tries = 0;
    this.trailAt.fill(0);
    this.inferenceAt.fill(0);
    this.inferences = [];
    if (scope.isDynamic) this.findContradictions();
    else loadVictims(this.propagator.base);
    if (!scope.isOneDigit) this.findSplits();
    return this.inferences
      .sort(compareInferences)
      .filter((inference, index) => index === 0 || inference.size <= enough);
  }

  private trailOf(supposition: Fact): Trail {
    if (this.trailAt[supposition] === 0) {
      this.propagator.follow(supposition, this.scope, (this.pool[this.used] ??= new Trail()));
      this.trailAt[supposition] = ++this.used;
    }
    return this.pool[this.trailAt[supposition] - 1];
  }

  /** Whether anything can follow from a candidate's being false. */
  private isWorthDenying(node: Node): boolean {
    for (let side = IN_CELL; side < SIDE_COUNT; side++)
      if (size(this.propagator.base[choiceOf(node, side)]) === 2) return true;
    return this.scope.lemmaSearches.length > 0;
  }

  private findContradictions(): void {
    const { base } = this.propagator;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      for (let rest = base[cell]; rest !== 0; rest &= rest - 1) {
        const node = firstNode(cell, rest);
        if (size(base[choiceOf(node, IN_REGION)]) < 2) continue;
        this.refute(truth(node));
        if (this.isWorthDenying(node)) this.refute(falsehood(node));
      }
    }
  }

  private refute(supposition: Fact): void {
    const trail = this.trailOf(supposition);
    const { clash } = trail;
    if (clash === NO_FACT) return;
    const { limit } = this.propagator;
    this.forgetLemmas();
    let nodes = this.sizeOf(trail, clash, limit);
    if (nodes <= limit) nodes += this.sizeOf(trail, opposite(clash), limit - nodes);
    if (nodes > limit) return;
    const [conclusion, rank] = [opposite(supposition), this.nextRank(BY_CONTRADICTION)];
    this.keep({ kind: 'contradiction', subject: nodeOfFact(clash), trails: [trail], conclusion, size: nodes, rank });
  }

  private findSplits(): void {
    const { base } = this.propagator;
    const { isDynamic } = this.scope;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const count = size(base[cell]);
      // Without dynamics, the scale passes over a cell of two candidates, and the houses in which it is the first place.
      if (count < (isDynamic ? 2 : 3)) continue;
      for (let rest = base[cell]; rest !== 0; rest &= rest - 1) {
        const node = firstNode(cell, rest);
        if (isDynamic && count > 2 && this.isWorthDenying(node)) {
          this.split('candidate', node, [this.trailOf(truth(node)), this.trailOf(falsehood(node))], BY_CANDIDATE);
        }
        for (let side = IN_REGION; side < SIDE_COUNT; side++) {
          const choice = choiceOf(node, side);
          if (size(base[choice]) > 1 && firstNode(choice, base[choice]) === node) this.splitChoice(choice, BY_HOUSE);
        }
      }
      this.splitChoice(cell, BY_CELL);
    }
  }

  private splitChoice(choice: Choice, preference: number): void {
    if (!this.scope.isDynamic && !hasVictims(choice)) return;
    const trails: Trail[] = [];
    for (let rest = this.propagator.base[choice]; rest !== 0; rest &= rest - 1) {
      trails.push(this.trailOf(truth(firstNode(choice, rest))));
    }
    this.split('choice', choice, trails, preference);
  }

  /** Keeps what follows in every one of some cases. */
  private split(kind: Proof['kind'], subject: number, trails: Trail[], preference: number): void {
    const firstRank = this.nextRank(preference);
    let shortest = trails[0];
    for (const trail of trails) if (trail.length < shortest.length) shortest = trail;
    const other = trails[shortest === trails[0] ? 1 : 0];
    for (let at = 0; at < shortest.length; at++) {
      const conclusion = shortest.facts[at];
      const nodes = other.has(conclusion) ? this.sizeIn(trails, conclusion) : 0;
      if (nodes === 0) continue;
      const rank = firstRank + (isTruth(conclusion) ? 0 : FACT_COUNT) + trails[0].facts.indexOf(conclusion);
      this.keep({ kind, subject, trails, conclusion, size: nodes, rank });
    }
  }

  /** The nodes of the proofs of a fact in some cases, or 0 if one lacks it or that is too many to keep. */
  private sizeIn(trails: Trail[], fact: Fact): number {
    const rival = this.inferenceAt[fact] - 1;
    const limit = rival < 0 ? this.propagator.limit : Math.min(this.propagator.limit, this.inferences[rival].size);
    let nodes = 0;
    for (let index = 0; index < trails.length; index++) {
      if (!trails[index].has(fact)) return 0;
      nodes += trails[index].depthOf(fact);
    }
    this.forgetLemmas();
    for (let index = 0; index < trails.length && nodes <= limit; index++) {
      nodes -= trails[index].depthOf(fact);
      nodes += this.sizeOf(trails[index], fact, limit - nodes);
    }
    return nodes > limit ? 0 : nodes;
  }

  /** The nodes that a fact rests on, with those of each lemma not yet counted. It stops counting above `limit`. */
  private sizeOf(trail: Trail, fact: Fact, limit: number): number {
    const count = trail.gather(fact, this.propagator.base, limit);
    let nodes = count;
    for (let at = 0; at < count && nodes <= limit && this.scope.lemmaSearches.length > 0; at++) {
      const cause = trail.causeOf(gathered[at]);
      if (typeof cause === 'number' || cause.size === 0 || this.keys.includes(cause.key)) continue;
      this.keys.push(cause.key);
      nodes += cause.size;
    }
    return nodes;
  }

  private forgetLemmas(): void {
    if (this.keys.length > 0) this.keys.length = 0;
  }

  private nextRank(preference: number): number {
    return (preference * RANK_BASE + this.tries++) * RANK_BASE;
  }

  private keep(inference: Inference): void {
    const rival = this.inferenceAt[inference.conclusion] - 1;
    if (rival < 0) this.inferenceAt[inference.conclusion] = this.inferences.push(inference);
    else if (compareInferences(inference, this.inferences[rival]) < 0) this.inferences[rival] = inference;
    this.propagator.limit = Math.min(this.propagator.limit, Math.max(inference.size, this.enough));
  }
}

function compareInferences(one: Inference, other: Inference): number {
  return one.size - other.size || one.rank - other.rank;
}
