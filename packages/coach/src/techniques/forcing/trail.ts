import { NODE_COUNT, type Node } from '../graph.ts';
import { type Choices, firstNode } from './choice.ts';
import {
  type Cause,
  choiceIn,
  type Fact,
  falsehood,
  goneIn,
  isTruth,
  type Lemma,
  nodeOf,
  opposite,
  SUPPOSED,
  truth,
} from './proof.ts';

export const FACT_COUNT = NODE_COUNT * 2;
/** The words of a set of facts: fact `f` is bit `f % 32` of word `f / 32`. */
export const FACT_WORDS = Math.ceil(FACT_COUNT / 32);
export const NO_FACT = -1;

/** A cause from here up is a place in `lemmas`. */
const FIRST_LEMMA = NODE_COUNT;

/** What `gather` found. */
export const gathered = new Int16Array(FACT_COUNT);
const gatheredIn = new Int32Array(FACT_COUNT);
let gathering = 0;

/** The facts that follow from one supposition, each with its cause, up to the first contradiction. */
export class Trail {
  /** The facts in the order found, and as a set. */
  readonly facts = new Int16Array(NODE_COUNT);
  readonly known = new Int32Array(FACT_WORDS);
  length = 0;
  /** A fact that follows after its opposite did. It has a cause, but is not among the facts. */
  clash = NO_FACT;
  /** For each fact, a number that the size of its proof is not below. */
  readonly depths = new Uint16Array(FACT_COUNT);
  private readonly causes = new Int16Array(FACT_COUNT);
  private readonly lemmas: Lemma[] = [];

  start(supposition: Fact): void {
    this.known.fill(0);
    this.length = 0;
    this.clash = NO_FACT;
    if (this.lemmas.length > 0) this.lemmas.length = 0;
    this.add(supposition, SUPPOSED, 1);
  }

  has(fact: Fact): boolean {
    return (this.known[fact >> 5] & (1 << fact)) !== 0;
  }

  /** Adds a fact unless it is known. Returns false if it is a contradiction. */
  add(fact: Fact, cause: number, depth: number): boolean {
    const word = this.known[fact >> 5];
    if ((word & (1 << fact)) !== 0) return true;
    this.causes[fact] = cause;
    this.depths[fact] = depth;
    if ((word & (1 << opposite(fact))) !== 0) {
      this.clash = fact;
      return false;
    }
    this.known[fact >> 5] = word | (1 << fact);
    this.facts[this.length++] = fact;
    return true;
  }

  /** Adds a lemma's removals. `base` is the board before the supposition. */
  addLemma(lemma: Lemma, base: Choices): void {
    let depth = 0;
    for (const premise of lemma.premises) {
      const choice = choiceIn(premise);
      for (let rest = base[choice] & goneIn(premise); rest !== 0; rest &= rest - 1) {
        depth = Math.max(depth, this.depths[falsehood(firstNode(choice, rest))]);
      }
    }
    const cause = FIRST_LEMMA + this.lemmas.push(lemma) - 1;
    for (const victim of lemma.victims) this.add(falsehood(victim), cause, Math.min(depth + lemma.size + 1, 0xffff));
  }

  causeOf(fact: Fact): Cause {
    const cause = this.causes[fact];
    return cause < FIRST_LEMMA ? cause : this.lemmas[cause - FIRST_LEMMA];
  }

  /** Puts a fact and all that it rests on in `gathered`, and counts them. It gives up once there are more than `limit`. */
  gather(end: Fact, base: Choices, limit: number): number {
    let count = 0;
    gathering++;
    count = push(end, count);
    for (let next = 0; next < count && count <= limit; next++) {
      const fact = gathered[next];
      const cause = this.causes[fact];
      if (cause >= FIRST_LEMMA) {
        for (const premise of this.lemmas[cause - FIRST_LEMMA].premises) {
          count = pushGone(choiceIn(premise), base[choiceIn(premise)] & goneIn(premise), NO_FACT, count);
        }
      } else if (cause !== SUPPOSED) {
        count = isTruth(fact) ? pushGone(cause, base[cause], nodeOf(fact), count) : push(truth(cause), count);
      }
    }
    return count;
  }
}

function push(fact: Fact, count: number): number {
  if (gatheredIn[fact] === gathering) return count;
  gatheredIn[fact] = gathering;
  gathered[count] = fact;
  return count + 1;
}

function pushGone(choice: number, options: number, except: Node, count: number): number {
  for (let rest = options; rest !== 0; rest &= rest - 1) {
    const node = firstNode(choice, rest);
    if (node !== except) count = push(falsehood(node), count);
  }
  return count;
}
