import { defineCommand } from '../../frame/command.ts';
import { anyTextOption, withDefault } from '../../frame/options.ts';
import { inputOptions, INPUTS, report, symmetryOption } from '../report/options.ts';

export const minimize = defineCommand({
  name: 'minimize',
  summary: 'Take away clues until none can be spared',
  examples: [['draft.txt --symmetry rotate180', 'Keep the solution, and a symmetric pattern']],
  operands: () => INPUTS,
  options: async () => ({
    ...(await inputOptions()),
    symmetry: withDefault(await symmetryOption('The pattern that the clues must have'), 'none'),
    seed: withDefault(anyTextOption('Any text; another may leave other clues'), '1'),
  }),
  run: (options) =>
    report(options, {
      questions: { solve: true, minimize: options.seed, symmetry: options.symmetry },
      needsUnique: true,
      isOneLine: true,
      fields: (outcome) => ({ minimal: outcome.detail.minimal && outcome.setup(outcome.detail.minimal) }),
      plain: (outcome) => `${outcome.setup(outcome.detail.minimal)}\n`,
    }),
});
