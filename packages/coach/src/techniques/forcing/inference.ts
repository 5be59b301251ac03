// An inference is a way to a conclusion through a search's trails. These turn it into data that outlasts them.
import { choiceOf, type Choices, IN_CELL, type Node, nodesOf } from './choice.ts';
import {
  type Branch,
  choiceIn,
  type Fact,
  falsehood,
  goneIn,
  isTruth,
  keyOf,
  type Lemma,
  nodeOfFact,
  type Premise,
  premiseOf,
  type Proof,
  SUPPOSED,
  truth,
} from './proof.ts';
import { FACT_COUNT, gathered, type Trail } from './trail.ts';

export interface Inference {
  kind: Proof['kind'];
  subject: number;
  trails: Trail[];
  conclusion: Fact;
  /** The nodes of its proof, as the scale counts them. */
  size: number;
  /** Of two inferences of one size, the scale takes the lower. */
  rank: number;
}

/** The proof of an inference that was found on the board `base`. */
export function proofOf({ kind, subject, trails, conclusion }: Inference, base: Choices): Proof {
  const ends = kind === 'contradiction' ? [truth(subject), falsehood(subject)] : [conclusion];
  const branches = trails.map((trail): Branch => {
    const facts: Fact[] = [];
    for (const end of ends) {
      const count = trail.gather(end, base, FACT_COUNT);
      for (let at = 0; at < count; at++) if (end === ends[0] || !facts.includes(gathered[at])) facts.push(gathered[at]);
    }
    return { supposition: trail.facts[0], facts, causes: facts.map((fact) => trail.causeOf(fact)) };
  });
  return { kind, subject, branches, conclusion };
}

function lemmaOf(inference: Inference, victims: Node[], base: Choices): Lemma {
  const proof = proofOf(inference, base);
  const premises: Premise[] = proof.kind === 'choice' ? [premiseOf(proof.subject, base[proof.subject])] : [];
  let key = 0;
  for (const { facts, causes } of proof.branches) {
    for (let at = 0; at < facts.length; at++) {
      const cause = causes[at];
      key += keyOf(facts[at]);
      if (typeof cause !== 'number') {
        // Of what a lemma within it needs, the branch shows the part that was still on the board.
        for (const each of cause.premises)
          premises.push(premiseOf(choiceIn(each), base[choiceIn(each)] | ~goneIn(each)));
      } else if (cause !== SUPPOSED && isTruth(facts[at])) premises.push(premiseOf(cause, base[cause]));
    }
  }
  return { victims, reason: proof, premises, size: inference.size, key };
}

/** Inferences as lemmas, each with the removals that no earlier one makes. Placing a digit removes the others of its cell. */
export function lemmasOf(inferences: Inference[], base: Choices): Lemma[] {
  const taken = new Set<Node>();
  const lemmas: Lemma[] = [];
  for (const inference of inferences) {
    const node = nodeOfFact(inference.conclusion);
    const cell = choiceOf(node, IN_CELL);
    const removed = isTruth(inference.conclusion)
      ? nodesOf(cell, base[cell]).filter((other) => other !== node)
      : [node];
    const victims = removed.filter((victim) => !taken.has(victim));
    for (const victim of victims) taken.add(victim);
    if (victims.length > 0) lemmas.push(lemmaOf(inference, victims, base));
  }
  return lemmas;
}
