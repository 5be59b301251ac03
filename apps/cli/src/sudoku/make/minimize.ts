import { makeSetup } from '@deduce/core/sudoku';
import { defineCommand } from '../../frame/command.ts';
import { anyTextOption, switchOption, withDefault } from '../../frame/options.ts';
import { inputOptions, INPUTS, report, symmetryOption } from '../report/options.ts';
import type { Outcome } from '../report/outcome.ts';

function minimalOf({ variant, detail }: Outcome): string {
  return makeSetup({ givens: detail.minimal!, variant: { ...variant, rules: detail.minimalRules ?? variant.rules } });
}

export const minimize = defineCommand({
  name: 'minimize',
  summary: 'Take away clues until none can be spared',
  examples: [
    ['draft.txt --symmetry rotate180', 'Keep the solution, and a symmetric pattern'],
    ['draft.txt --marks', 'Take away the dots, lines and cages that are not needed, too'],
  ],
  notes: [
    'The solution stays the same. If the clues lack the symmetry, the missing ones are first added from the solution.',
  ],
  operands: () => INPUTS,
  options: async () => ({
    ...(await inputOptions()),
    symmetry: withDefault(await symmetryOption('The pattern that the clues must have'), 'none'),
    marks: switchOption('After the givens, take away the marks that are not needed'),
    seed: withDefault(anyTextOption('Any text; another may leave other clues'), '1'),
  }),
  run: (options) =>
    report(options, {
      questions: { solve: true, minimize: options.seed, symmetry: options.symmetry, marks: options.marks },
      needsUnique: true,
      isOneLine: true,
      fields: (outcome) => ({ minimal: outcome.detail.minimal && minimalOf(outcome) }),
      plain: (outcome) => `${minimalOf(outcome)}\n`,
    }),
});
