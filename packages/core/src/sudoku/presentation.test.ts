import { expect, test } from 'vitest';
import { drawRules, ruleName } from './presentation.ts';
import { ruleReference } from './reference.ts';
import { ruleSentence } from './sentences.ts';
import { parseRule } from './setup.ts';
import { Square } from './square.ts';
import { boxedVariant } from './variant.ts';

/** The forms that are named, told or drawn otherwise than the reference's example. */
const OTHER_FORMS = [
  'diagonal:falling',
  'cage:r2c2r2c3',
  'white-dot:r1c1r2c1:3',
  'black-dot:r1c1r2c1:3',
  'arrow:r1c1r1c2:r1c2r2c3r3c3',
  'lockout:r2c2r3c3r3c4:4',
  'zipper:r1c1r1c2r2c2r3c2',
  'modular:r1c1r1c2r1c3:2',
  'indexer:r2c2:row',
  'indexer:r2c2:box',
];

const place = (point) => point.map((at) => Number(at.toFixed(2))).join();

/** A label and its place, or how many points a shape has, and where it starts and ends. */
const sketch = ({ type, ink, text, at, points }) =>
  type === 'label'
    ? `"${text}" at ${place(at)}`
    : `${ink} ${type} of ${points.length} from ${place(points[0])} to ${place(points.at(-1))}`;

test('each rule keeps its name, its sentence and its drawing', async () => {
  const square = new Square(9);
  const entries = [...ruleReference().map(({ example }) => example), ...OTHER_FORMS].map((text) => {
    const rule = parseRule(text, square).value;
    const shapes = drawRules(boxedVariant(9, [rule])).map(sketch);
    return [text, ruleName(rule, square), ruleSentence(rule, square), ...shapes].join('\n  ');
  });
  await expect(`${entries.join('\n')}\n`).toMatchFileSnapshot('presentation.snap.txt');
});
