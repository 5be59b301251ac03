import type { Order } from '@deduce/coach';
import { freshSeed } from '@deduce/core';
import { CELL_COUNT, makeGrid } from '@deduce/core/sudoku';
import { defineCommand } from '../frame/command.ts';
import { PASSED, valueOf } from '../frame/exit.ts';
import { JOBS_OPTION, JSON_OPTION, textOption, wholeNumberOption } from '../frame/options.ts';
import { jsonLine, keepLinesWhole, note, print } from '../frame/output.ts';
import { startProgress } from '../frame/progress.ts';
import { counted, grouped } from '../frame/table.ts';
import { formatOption } from './options.ts';

export const generate = defineCommand({
  usage: 'generate',
  summary: 'Make new puzzles, each with one solution',
  examples: [
    ['--count 50 --level hard --symmetry rotate180', 'Fill a book'],
    ['--technique x-wing --seed 7', 'The same puzzle every time'],
  ],
  async options(parser) {
    const [{ LEVELS, TECHNIQUES }, { SYMMETRIES }] = await Promise.all([
      import('@deduce/coach'),
      import('@deduce/engine/sudoku'),
    ]);
    return parser
      .option('count', { ...wholeNumberOption('count', 'How many', 0), default: 1 })
      .option('seed', textOption('Any text; by default a new one, which is reported'))
      .option('start', {
        ...wholeNumberOption('start', "Skip this many of the seed's puzzles", 0, 2 ** 52),
        default: 0,
      })
      .option('level', { choices: LEVELS, requiresArg: true, describe: 'How hard' })
      .option('technique', {
        choices: TECHNIQUES.map(({ id }) => id),
        requiresArg: true,
        describe: 'A technique that it must need',
      })
      .option('symmetry', {
        choices: SYMMETRIES,
        requiresArg: true,
        default: 'none' as const,
        describe: 'The pattern of the clues',
      })
      .option('format', { ...(await formatOption('The format to write')), default: 'line' as const })
      .option('json', JSON_OPTION)
      .option('jobs', JOBS_OPTION);
  },
  async run({ count, seed: chosenSeed, start, level, technique, symmetry, format, json, jobs }) {
    const [{ checkOrder }, { Pool }, { writerOf }, { proxy }] = await Promise.all([
      import('@deduce/coach'),
      import('../frame/pool.ts'),
      import('./writer.ts'),
      import('comlink'),
    ]);
    const order: Order = valueOf(checkOrder({ level, technique, symmetry }));
    const seed = chosenSeed ?? freshSeed();
    if (chosenSeed === undefined) note(`seed: ${seed}`);
    const writer = writerOf(format);
    const pool = new Pool(jobs === undefined && count === 1 ? 1 : jobs, technique !== undefined);
    const progress = startProgress();
    let made = 0;
    const showSearch = (attempts: number): void =>
      progress.update(
        `${grouped(made)} of ${grouped(count)} found, ${grouped(attempts)} tried for the next`,
        made / count,
      );

    keepLinesWhole();
    if (json !== true) await print(writer.frame.header);
    for (let next = 0; next < count;) {
      const [first, size] = [start + next, Math.min(pool.taskSize, count - next)];
      next += size;
      await pool.submit(
        size,
        (api) => api.generateBatch(seed, first, size, order, technique && proxy(showSearch)),
        async (result) => {
          if (!result.ok) throw new Error(result.error);
          let text = '';
          for (let index = 0; index < size; index++, made++) {
            const [puzzle, solution] = [result.value.puzzles, result.value.solutions].map((grids) =>
              grids.subarray(index * CELL_COUNT, (index + 1) * CELL_COUNT),
            );
            if (json === true)
              text += jsonLine({ puzzle: makeGrid(puzzle), solution: makeGrid(solution), seed, index: first + index });
            else text += (made > 0 ? writer.frame.separator : '') + writer.grid(puzzle);
          }
          await print(text);
          progress.update(counted(made, 'puzzle'), made / count);
        },
      );
    }
    await pool.drain();
    progress.stop();
    if (json !== true) await print(writer.frame.footer);
    return PASSED;
  },
});
