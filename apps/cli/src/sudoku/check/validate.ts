import { clueCount, makeGrid, makeRule } from '@deduce/core/sudoku';
import { defineCommand } from '../../frame/command.ts';
import { switchOption } from '../../frame/options.ts';
import { inputOptions, INPUTS, report } from '../report/options.ts';
import { checkOptions, checksOf } from './checks.ts';

export const validate = defineCommand({
  name: 'validate',
  summary: 'Check that each puzzle has exactly one solution',
  examples: [
    ['puzzles.txt', 'Name each puzzle that fails'],
    ['puzzles/ --level hard --symmetry rotate180 --require minimal,distinct', 'Check a book'],
    ['answers.jsonl --solution-field answer', "Grade a program's answers"],
  ],
  notes: [
    'Every word after -- is an input. The last of a repeated option wins, but lists such as --require and --distinct-from add up. --no- turns off a switch. Colour and progress appear only on a terminal, and NO_COLOR turns colour off.',
    'If a puzzle has prose or drawings that may state more rules, and is not unique without them, it is unsupported. A unique one with such drawings fails as unread-marks, unless it states a solution that agrees.',
    'A grid of candidates whose givens have several solutions is judged by its candidates, as a sukaku. With --solution-field, every record must have a solution.',
  ],
  operands: () => INPUTS,
  options: async () => ({
    ...(await inputOptions()),
    ...(await checkOptions()),
    quiet: switchOption('Give only the exit code'),
  }),
  async run(options) {
    const checks = await checksOf(options);
    return report(options, {
      ...checks,
      questions: { ...checks.questions, solutions: options.json },
      fields: ({ givens, solution, detail, geometry }) => ({
        clues: clueCount(givens),
        solution: solution && makeGrid(solution),
        suspects: detail.suspects?.map((clue) =>
          clue.type === 'given' ? geometry.cellName(clue.cell) : makeRule(geometry.variant.rules[clue.index], geometry),
        ),
        level: detail.rating?.level,
        rating: options.rating && detail.rating?.rating,
      }),
    });
  },
});
