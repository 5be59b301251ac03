import { CELL_COUNT } from '@deduce/core/sudoku';
import { size } from '../../bits.ts';
import type { Node } from '../graph.ts';
import { type Choice, choiceOf, type Choices, firstNode, IN_CELL, IN_REGION, nodesOf, SIDE_COUNT } from './choice.ts';
import {
  type Branch,
  choiceIn,
  type Fact,
  falsehood,
  goneIn,
  isTruth,
  keyOf,
  type Lemma,
  nodeOf,
  opposite,
  type Premise,
  premiseOf,
  type Proof,
  SUPPOSED,
  truth,
} from './proof.ts';
import { type Reach, Supposer } from './supposer.ts';
import { FACT_COUNT, gathered, NO_FACT, Trail } from './trail.ts';
import { emptyNodeSet } from './node-set.ts';
import { addVictims, loadWalk } from './walk.ts';

/** A way to a conclusion, which holds until the next search. */
export interface Lead {
  kind: Proof['kind'];
  subject: number;
  trails: Trail[];
  conclusion: Fact;
  /** The nodes of its proof, as the scale counts them. */
  size: number;
  /** Of two leads of one size, the scale takes the lower. */
  rank: number;
}

const [BY_CANDIDATE, BY_CELL, BY_HOUSE, BY_CONTRADICTION] = [0, 1, 2, 3];
const unused = emptyNodeSet();

/** Tries every supposition on a board, and keeps the smallest proof of each conclusion. */
export class Search {
  private readonly supposer = new Supposer();
  private reach!: Reach;
  private enough = 0;
  private readonly pool: Trail[] = [];
  private used = 0;
  /** For each supposition, its place in the pool plus one. For each conclusion, the same in `leads`. */
  private readonly trailAt = new Uint16Array(FACT_COUNT);
  private readonly leadAt = new Uint16Array(FACT_COUNT);
  private leads: Lead[] = [];
  private splits = 0;
  private readonly keys: number[] = [];

  /** The leads of at most `limit` nodes, the best first. Of those above `enough`, only the best is kept. */
  run(choices: Choices, reach: Reach, enough: number, limit: number): Lead[] {
    const { base } = this.supposer;
    base.set(choices);
    this.supposer.limit = limit;
    this.reach = reach;
    this.enough = enough;
    this.used = this.splits = 0;
    this.trailAt.fill(0);
    this.leadAt.fill(0);
    this.leads = [];
    if (reach.isDynamic) this.findContradictions();
    else loadWalk(base);
    if (!reach.isOneDigit) this.findSplits();
    return this.leads
      .sort((a, b) => a.size - b.size || a.rank - b.rank)
      .filter((lead, index) => index === 0 || lead.size <= enough);
  }

  private trailOf(supposition: Fact): Trail {
    if (this.trailAt[supposition] === 0) {
      this.supposer.follow(supposition, this.reach, (this.pool[this.used] ??= new Trail()));
      this.trailAt[supposition] = ++this.used;
    }
    return this.pool[this.trailAt[supposition] - 1];
  }

  private findContradictions(): void {
    const { base } = this.supposer;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (size(base[cell]) < 2 && !this.reach.isOneDigit) continue;
      for (let rest = base[cell]; rest !== 0; rest &= rest - 1) {
        this.refute(truth(firstNode(cell, rest)));
        this.refute(falsehood(firstNode(cell, rest)));
      }
    }
  }

  private refute(supposition: Fact): void {
    const trail = this.trailOf(supposition);
    const { clash } = trail;
    if (clash === NO_FACT) return;
    const { limit } = this.supposer;
    this.keys.length = 0;
    let nodes = this.sizeOf(trail, clash, limit);
    if (nodes <= limit) nodes += this.sizeOf(trail, opposite(clash), limit - nodes);
    if (nodes > limit) return;
    const rank = this.rankOf(BY_CONTRADICTION);
    this.keep({
      kind: 'contradiction',
      subject: nodeOf(clash),
      trails: [trail],
      conclusion: opposite(supposition),
      size: nodes,
      rank,
    });
  }

  private findSplits(): void {
    const { base } = this.supposer;
    const { isDynamic } = this.reach;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const count = size(base[cell]);
      // Without dynamics, the scale passes over a cell of two candidates, and the houses in which it is the first place.
      if (count < (isDynamic ? 2 : 3)) continue;
      for (let rest = base[cell]; rest !== 0; rest &= rest - 1) {
        const node = firstNode(cell, rest);
        if (isDynamic && count > 2 && this.trailOf(falsehood(node)).length > 1) {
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

  private splitChoice(choice: Choice, group: number): void {
    if (!this.reach.isDynamic && !addVictims(choice, unused)) return;
    const trails: Trail[] = [];
    for (let rest = this.supposer.base[choice]; rest !== 0; rest &= rest - 1) {
      trails.push(this.trailOf(truth(firstNode(choice, rest))));
    }
    this.split('choice', choice, trails, group);
  }

  /** Keeps what follows in every one of some cases. */
  private split(kind: Proof['kind'], subject: number, trails: Trail[], group: number): void {
    const firstRank = this.rankOf(group);
    let shortest = trails[0];
    for (const trail of trails) if (trail.length < shortest.length) shortest = trail;
    const other = trails[shortest === trails[0] ? 1 : 0];
    for (let at = 0; at < shortest.length; at++) {
      const conclusion = shortest.facts[at];
      if (!other.has(conclusion) || !trails.every((trail) => trail.has(conclusion))) continue;
      const rival = this.leadAt[conclusion] - 1;
      const limit = rival < 0 ? this.supposer.limit : Math.min(this.supposer.limit, this.leads[rival].size);
      let nodes = 0;
      for (const trail of trails) nodes += trail.depths[conclusion];
      this.keys.length = 0;
      for (let index = 0; index < trails.length && nodes <= limit; index++) {
        nodes -= trails[index].depths[conclusion];
        nodes += this.sizeOf(trails[index], conclusion, limit - nodes);
      }
      if (nodes > limit) continue;
      const rank = firstRank + (isTruth(conclusion) ? 0 : FACT_COUNT) + trails[0].facts.indexOf(conclusion);
      this.keep({ kind, subject, trails, conclusion, size: nodes, rank });
    }
  }

  private rankOf(group: number): number {
    return (group * 4096 + this.splits++) * 4096;
  }

  private keep(lead: Lead): void {
    const rival = this.leadAt[lead.conclusion] - 1;
    if (rival < 0) this.leadAt[lead.conclusion] = this.leads.push(lead);
    else if ((lead.size - this.leads[rival].size || lead.rank - this.leads[rival].rank) < 0) this.leads[rival] = lead;
    this.supposer.limit = Math.min(this.supposer.limit, Math.max(lead.size, this.enough));
  }

  /** The nodes that a fact rests on, with those of each lemma that is not yet in `keys`. Above `limit`, it is too low. */
  private sizeOf(trail: Trail, fact: Fact, limit: number): number {
    const count = trail.gather(fact, this.supposer.base, limit);
    let nodes = count;
    for (let at = 0; at < count && nodes <= limit && this.reach.rules.length > 0; at++) {
      const cause = trail.causeOf(gathered[at]);
      if (typeof cause === 'number' || cause.size === 0 || this.keys.includes(cause.key)) continue;
      this.keys.push(cause.key);
      nodes += cause.size;
    }
    return nodes;
  }

  /** A lead of the last search, as data that lasts. */
  proofOf({ kind, subject, trails, conclusion }: Lead): Proof {
    const ends = kind === 'contradiction' ? [truth(subject), falsehood(subject)] : [conclusion];
    const branches = trails.map((trail): Branch => {
      const facts: Fact[] = [];
      for (const end of ends) {
        const count = trail.gather(end, this.supposer.base, FACT_COUNT);
        for (let at = 0; at < count; at++)
          if (end === ends[0] || !facts.includes(gathered[at])) facts.push(gathered[at]);
      }
      return { supposition: trail.facts[0], facts, causes: facts.map((fact) => trail.causeOf(fact)) };
    });
    return { kind, subject, branches, conclusion };
  }

  /** The leads of the last search as lemmas, each with the removals that no better one makes. */
  lemmasOf(leads: Lead[]): Lemma[] {
    const { base } = this.supposer;
    const taken = new Set<Node>();
    const lemmas: Lemma[] = [];
    for (const lead of leads) {
      const node = nodeOf(lead.conclusion);
      const cell = choiceOf(node, IN_CELL);
      const removed = isTruth(lead.conclusion) ? nodesOf(cell, base[cell]).filter((other) => other !== node) : [node];
      const victims = removed.filter((victim) => !taken.has(victim));
      if (victims.length === 0) continue;
      for (const victim of victims) taken.add(victim);
      const proof = this.proofOf(lead);
      const premises: Premise[] = proof.kind === 'choice' ? [premiseOf(proof.subject, base[proof.subject])] : [];
      let key = 0;
      for (const { facts, causes } of proof.branches) {
        causes.forEach((cause, at) => {
          key += keyOf(facts[at]);
          if (typeof cause !== 'number') {
            for (const premise of cause.premises)
              premises.push(premiseOf(choiceIn(premise), base[choiceIn(premise)] | ~goneIn(premise)));
          } else if (cause !== SUPPOSED && isTruth(facts[at])) premises.push(premiseOf(cause, base[cause]));
        });
      }
      lemmas.push({ victims, reason: proof, premises, size: lead.size, key });
    }
    return lemmas;
  }
}
