// The pages of a book that say how to play.
import { absenceSentences, boxedVariant, boxHeightOf, isJigsaw, symbolOf } from '@deduce/core/sudoku';
import { cellFor, drawGrid, type Figure, typeScalesOf } from '../grid.ts';
import type { Puzzle } from '../puzzle.ts';
import { firstRuleOf, wordingOf } from '../words.ts';
import type { Design } from './design.ts';
import { exampleOf } from './example.ts';
import { type Block, flow, linesBlock, type PagePainter, together } from './flow.ts';
import { type GlossaryEntry, glossaryOf } from './glossary.ts';
import { headingOf, paragraphOf } from './prose.ts';
import { workedExampleOf } from './worked.ts';

/** Some figures side by side. */
function figuresBlock(figures: readonly Figure[], design: Design): Block {
  const gap = 2 * design.sizes.body;
  const spans = figures.map(({ plan }) => plan.span);
  const wanted = Math.max(
    design.isLarge ? 28 : 17,
    ...figures.map(({ plan }) => cellFor(typeScalesOf(plan), design.finest)),
  );
  const cell = Math.min(
    wanted,
    (design.width - gap * (spans.length - 1)) / spans.reduce((sum, span) => sum + span),
    design.height / Math.max(...spans),
  );
  return {
    height: cell * Math.max(...spans),
    before: design.sizes.body,
    draw: ({ left, top }) =>
      figures.flatMap((figure, index) => {
        const offset = spans.slice(0, index).reduce((sum, span) => sum + span * cell + gap, 0);
        return drawGrid(figure, [left + offset, top], spans[index] * cell, design.typeface, design.finest);
      }),
  };
}

/** Some blocks stay on one page, if one can hold them. */
function kept(blocks: readonly Block[], design: Design): readonly Block[] {
  const whole = together(blocks);
  return whole.height <= design.height ? [whole] : blocks;
}

function plainExample(sizes: readonly number[], design: Design): readonly Block[] {
  const examples = sizes.map(exampleOf);
  const answers = examples.map(({ answer }) => symbolOf(answer));
  const answer = answers.length === 1 ? answers[0] : `${answers[0]} on the left, and ${answers[1]} on the right`;
  const sentence = `One row, one column and one box, filled in. The cell marked ? must hold the digit that its row lacks: ${answer}.`;
  return kept(
    [
      figuresBlock(
        examples.map(({ figure }) => figure),
        design,
      ),
      ...paragraphOf(design, sentence),
    ],
    design,
  );
}

function ruleBlocks(name: string, { sentences, samples }: GlossaryEntry, design: Design): readonly Block[] {
  const { body } = design.sizes;
  const example = workedExampleOf(samples);
  const blocks = [
    linesBlock(design.bold(body), [name], 1.5 * body),
    ...paragraphOf(design, [...sentences].join(' '), 0),
    ...(example ? [figuresBlock([example.figure], design), ...paragraphOf(design, example.sentence)] : []),
  ];
  return kept(blocks, design);
}

/** How to play every kind of puzzle that the book has, with a worked example of each. */
export function rulesPages(puzzles: readonly Puzzle[], design: Design): PagePainter[] {
  const { body } = design.sizes;
  const paragraph = (text: string, before?: number): Block => together(paragraphOf(design, text, before));
  const variants = [...new Set(puzzles.map(({ variant }) => variant))];
  const sizes = [...new Set(variants.map(({ size }) => size))].sort((one, other) => one - other);
  const firstRules = sizes.map((size) => {
    const sentence = firstRuleOf(boxedVariant(size, variants.find((each) => each.size === size)?.rules));
    return paragraph(sizes.length === 1 ? sentence : `${size}×${size}: ${sentence}`);
  });
  const shown = sizes.filter((size) => boxHeightOf(size) > 1).filter((size, at) => at === 0 || (at === 1 && size <= 9));
  const isSure = puzzles.every(({ solution }) => solution !== undefined);
  // Where all the puzzles have the same rules, these pages may be all that states them.
  const absences = absenceSentences(variants[0]).filter((each) =>
    variants.every((variant) => wordingOf(variant).sentences.includes(each)),
  );
  const isRated = puzzles.some(({ rating }) => rating !== undefined);
  const blocks = [
    headingOf(design, 'How to play'),
    paragraph(
      `Write one digit in each empty cell. Heavy lines mark the ${variants.some(isJigsaw) ? 'boxes, or regions' : 'boxes'}.`,
      1.5 * body,
    ),
    ...firstRules,
    ...(shown.length === 0 ? [] : plainExample(shown, design)),
    paragraph(
      'To begin, pick a digit and look for a row, column or box that has only one place left for it. ' +
        `Or pick a cell, and see which digits it can still take.${isSure ? ' Every puzzle has exactly one solution.' : ''}`,
      1.5 * body,
    ),
    ...(isRated
      ? [paragraph('The number after a puzzle’s level rates its hardest step: the higher, the harder.')]
      : []),
    ...absences.map((sentence) => paragraph(sentence)),
    ...[...glossaryOf(variants)].flatMap(([name, entry]) => ruleBlocks(name, entry, design)),
  ];
  return flow(blocks, design.height);
}
