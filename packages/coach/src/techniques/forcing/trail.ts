import { type Choice, type Choices, firstNode, type Node, NODE_COUNT, type Options } from './choice.ts';
import {
  type Cause,
  choiceIn,
  type Fact,
  falsehood,
  goneIn,
  isTruth,
  type Lemma,
  nodeOfFact,
  opposite,
  SUPPOSED,
  truth,
} from './proof.ts';

export const FACT_COUNT = NODE_COUNT * 2;
export const NO_FACT = -1;

/** A cause from here up is a place in `lemmas`. */
const FIRST_LEMMA = NODE_COUNT;
const MAX_DEPTH = 0x7fff;

/** What `gather` found. */
export const gathered = new Int16Array(FACT_COUNT);
const gatheredIn = new Float64Array(FACT_COUNT);
let gathering = 0;

/** The facts that follow from one supposition, each with its cause, up to the first contradiction. */
export class Trail {
  /** The facts in the order found. */
  readonly facts = new Int16Array(NODE_COUNT);
  length = 0;
  /** A fact that follows after its opposite did. It has a cause, but is not among the facts. */
  clash = NO_FACT;
  /** Fact `f` is bit `f % 32` of word `f / 32`. */
  private readonly known = new Int32Array(Math.ceil(FACT_COUNT / 32));
  /** For each known fact, its cause above 16 bits of its depth. */
  private readonly entries = new Int32Array(FACT_COUNT);
  private readonly lemmas: Lemma[] = [];

  start(supposition: Fact): void {
    const { known } = this;
    for (let word = 0; word < known.length; word++) known[word] = 0;
    this.length = 0;
    this.clash = NO_FACT;
    if (this.lemmas.length > 0) this.lemmas.length = 0;
    this.add(supposition, SUPPOSED, 1);
  }

  has(fact: Fact): boolean {
    return (this.known[fact >> 5] & (1 << fact)) !== 0;
  }

  /** The nodes on one path from the supposition to a fact, which its whole proof cannot be below. */
  depthOf(fact: Fact): number {
    return this.entries[fact] & 0xffff;
  }

  causeOf(fact: Fact): Cause {
    const cause = this.entries[fact] >> 16;
    return cause < FIRST_LEMMA ? cause : this.lemmas[cause - FIRST_LEMMA];
  }

  /** Adds a fact unless it is known. Returns false if it is a contradiction. */
  add(fact: Fact, cause: number, depth: number): boolean {
    const word = this.known[fact >> 5];
    if ((word & (1 << fact)) !== 0) return true;
    this.entries[fact] = (cause << 16) | depth;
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
        depth = Math.max(depth, this.depthOf(falsehood(firstNode(choice, rest))));
      }
    }
    const cause = FIRST_LEMMA + this.lemmas.push(lemma) - 1;
    for (const victim of lemma.victims) this.add(falsehood(victim), cause, Math.min(depth + lemma.size + 1, MAX_DEPTH));
  }

  /** Puts a fact and all that it rests on in `gathered`, and counts them. It gives up once there are more than `limit`. */
  gather(end: Fact, base: Choices, limit: number): number {
    gathering++;
    let count = push(end, 0);
    for (let next = 0; next < count && count <= limit; next++) {
      const fact = gathered[next];
      const cause = this.causeOf(fact);
      if (typeof cause !== 'number') {
        for (const premise of cause.premises) {
          count = pushGone(choiceIn(premise), base[choiceIn(premise)] & goneIn(premise), NO_FACT, count);
        }
      } else if (cause !== SUPPOSED) {
        count = isTruth(fact) ? pushGone(cause, base[cause], nodeOfFact(fact), count) : push(truth(cause), count);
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

function pushGone(choice: Choice, options: Options, except: Node, count: number): number {
  for (let rest = options; rest !== 0; rest &= rest - 1) {
    const node = firstNode(choice, rest);
    if (node !== except) count = push(falsehood(node), count);
  }
  return count;
}
