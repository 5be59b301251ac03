// Trains the digit model on made-up cells, and writes src/weights.ts. No photo takes part, and each run gives the same file.
import { writeFileSync } from 'node:fs';
import { DROP, HAND, HEIGHT, makeLayers, oddsOf, UNIT, USUAL_HEIGHT } from '../src/layers.ts';
import { Dice } from '../src/testing/dice.ts';
import { INPUT } from '../src/tile.ts';
import { drawGlyphs } from './glyphs.ts';
import { BATCH, Learner } from './learner.ts';
import { type Sample, samples } from './samples.ts';

const STEPS = Number(process.argv[2] ?? 16_000);
const TOP_RATE = 0.003;
const WARM_UP = 100;
const REPORTS = 10;

/** Fills in the gradient of one sample's loss, and says whether the network was right. */
function compare(outputs: Float32Array, errors: Float32Array, { label, digit }: Sample): boolean {
  const odds = oddsOf(outputs);
  errors.set(odds);
  errors[label] -= 1;
  if (digit) {
    const pull = (error: number): number => 0.4 * Math.max(-1, Math.min(1, error));
    errors[HAND] = 1 / (1 + Math.exp(-outputs[HAND])) - Number(digit.isWritten);
    errors[HEIGHT] = pull(outputs[HEIGHT] - (digit.height - USUAL_HEIGHT) / UNIT);
    errors[DROP] = pull(outputs[DROP] - digit.drop / UNIT);
  }
  return odds[label] > 0.5;
}

/** A layer's weights as signed bytes, with the number that they are to be multiplied by. */
function sourceOf({ weights }: Learner): string {
  const scale = Number((weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127).toPrecision(4));
  const bytes = Int8Array.from(weights, (weight) => Math.round(weight / scale));
  return `  [\n    ${scale},\n    '${Buffer.from(bytes.buffer).toString('base64')}',\n  ],\n`;
}

const dice = new Dice('digits');
const supply = samples(drawGlyphs(dice), dice);
const learners = makeLayers().map((layer) => new Learner(layer, dice));
const last = learners[learners.length - 1];
const inputs = new Float32Array(BATCH * INPUT * INPUT);
const width = last.outputs.length / BATCH;

for (let step = 1, right = 0, rightHand = 0, digits = 0; step <= STEPS; step++) {
  const batch = Array.from({ length: BATCH }, () => supply.next().value);
  batch.forEach(({ input }, at) => inputs.set(input, at * input.length));
  const outputs = learners.reduce<Float32Array>((values, learner) => learner.forward(values, learner !== last), inputs);
  last.errors.fill(0);
  for (const [at, sample] of batch.entries()) {
    right += Number(compare(outputs.subarray(at * width), last.errors.subarray(at * width), sample));
    rightHand += Number(sample.digit?.isWritten === outputs[at * width + HAND] > 0);
    digits += Number(sample.digit !== undefined);
  }
  const rate = TOP_RATE * Math.min(step / WARM_UP, 1 - step / STEPS);
  for (let at = learners.length - 1; at >= 0; at--) learners[at].backward(learners[at - 1], rate);
  if (step % (STEPS / REPORTS) > 0) continue;
  const [cells, hands] = [(right * REPORTS) / (STEPS * BATCH), rightHand / digits].map((share) =>
    (100 * share).toFixed(2),
  );
  console.log(
    `step ${step}: ${cells}% of cells right, ${hands}% of digits known for print or hand, ${(process.cpuUsage().user / 1e6).toFixed(0)} s`,
  );
  right = rightHand = digits = 0;
}

writeFileSync(
  new URL('../src/weights.ts', import.meta.url),
  `// Written by train/train.ts. For each layer: a scale, and the weights as signed bytes in base64.
export const WEIGHTS: readonly (readonly [scale: number, bytes: string])[] = [\n${learners.map(sourceOf).join('')}];\n`,
);
