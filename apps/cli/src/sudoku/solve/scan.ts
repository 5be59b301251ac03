import { type Position, sightOf, symbolOf } from '@deduce/core/sudoku';
import { defineCommand } from '../../frame/command.ts';
import { switchOption } from '../../frame/options.ts';
import type { Outcome, Problem } from '../report/outcome.ts';
import { inputOptions, INPUTS, report } from '../report/options.ts';

/** What a player sees of the position or, if that was asked for, all of it with whatever no solution has struck. */
function shownOf({ position, detail: { trueCandidates } }: Outcome): Position {
  return trueCandidates === undefined
    ? sightOf(position)
    : { ...position, struck: trueCandidates.map((digits) => ~digits) };
}

function lackOfSolution({ status, detail }: Outcome): Problem[] {
  return status === 'unsolvable' || status === 'conflict' ? [{ word: status, message: detail.message! }] : [];
}

export const scan = defineCommand({
  name: 'scan',
  summary: 'AutoScan: show the candidates of every blank cell',
  examples: [
    ['position.txt', 'Draw the candidates, and give the score'],
    ['draft.txt --true', 'See which digits its solutions still differ in'],
  ],
  operands: () => INPUTS,
  options: async () => ({
    ...(await inputOptions()),
    true: switchOption('Only the digits that occur in some solution'),
  }),
  async run(options) {
    const { writerOf } = await import('../report/writer.ts');
    const writer = writerOf('pencilmarks');
    const fields = (outcome: Outcome): { candidates: string[]; invalid: string[]; blank: number } => {
      const { struck } = shownOf(outcome);
      const { cells, cellName, digitsOf } = outcome.geometry;
      const found = outcome.scan;
      return {
        candidates: cells.map((cell) =>
          digitsOf(found.candidates[cell] & ~struck[cell])
            .map(symbolOf)
            .join(''),
        ),
        invalid: cells.filter((cell) => found.invalid[cell] === 1).map(cellName),
        blank: found.blankCount,
      };
    };
    return report(options, {
      questions: { position: true, scan: true, trueCandidates: options.true },
      problems: options.true === true ? lackOfSolution : undefined,
      frame: writer.layout.frame,
      fields,
      plain(outcome) {
        const { blank, invalid, candidates } = fields(outcome);
        const open = candidates.filter(({ length }) => length > 1).length;
        const faults = `${invalid.length} invalid${invalid.length > 0 ? `: ${invalid.join(' ')}` : ''}`;
        return `${writer.position(shownOf(outcome))}${blank} blank, ${options.true === true ? `${open} with more than one digit` : faults}\n`;
      },
    });
  },
});
