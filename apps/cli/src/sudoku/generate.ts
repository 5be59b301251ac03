import type { Order } from '@deduce/coach';
import { freshSeed } from '@deduce/core';
import { CELL_COUNT, makeGrid, startPosition } from '@deduce/core/sudoku';
import { defineCommand } from '../frame/command.ts';
import { PASSED, valueOf } from '../frame/exit.ts';
import {
  anyTextOption,
  choiceOption,
  JOBS_OPTION,
  JSON_OPTION,
  wholeNumberOption,
  withDefault,
} from '../frame/options.ts';
import { isOutputClosed, jsonLine, note, print } from '../frame/output.ts';
import { startProgress } from '../frame/progress.ts';
import { counted, grouped } from '../frame/table.ts';
import { formatOption } from './options.ts';

export const generate = defineCommand({
  name: 'generate',
  summary: 'Make new puzzles, each with one solution',
  examples: [
    ['--count 50 --level hard --symmetry rotate180', 'Fill a book'],
    ['--technique x-wing --seed 7', 'The same puzzle every time'],
  ],
  async options() {
    const [{ LEVELS, TECHNIQUES }, { SYMMETRIES }] = await Promise.all([
      import('@deduce/coach'),
      import('@deduce/engine/sudoku'),
    ]);
    return {
      count: withDefault(wholeNumberOption('How many', 0), 1),
      seed: anyTextOption('Any text; by default a new one, which is reported'),
      start: withDefault(wholeNumberOption("Skip this many of the seed's puzzles", 0, 2 ** 52), 0),
      level: choiceOption('How hard', LEVELS),
      technique: choiceOption(
        'A technique that it must need',
        TECHNIQUES.map(({ id }) => id),
      ),
      symmetry: withDefault(choiceOption('The pattern of the clues', SYMMETRIES), 'none'),
      format: withDefault(await formatOption('The format to write'), 'line'),
      json: JSON_OPTION,
      jobs: JOBS_OPTION,
    };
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
    const pool = new Pool(jobs, technique !== undefined);
    const progress = startProgress();
    let made = 0;
    const showSearch = (attempts: number): void =>
      progress.update(
        `${grouped(made)} of ${grouped(count)} found, ${grouped(attempts)} tried for the next`,
        made / count,
      );
    const printUpTo = async (
      end: number,
      { puzzles, solutions }: Record<'puzzles' | 'solutions', Uint8Array>,
    ): Promise<void> => {
      let text = '';
      for (let at = 0; made < end; at += CELL_COUNT, made++) {
        const [puzzle, solution] = [puzzles, solutions].map((grids) => grids.subarray(at, at + CELL_COUNT));
        if (json === true)
          text += jsonLine({ puzzle: makeGrid(puzzle), solution: makeGrid(solution), seed, index: start + made });
        else text += (made > 0 ? writer.layout.frame.separator : '') + writer.position(startPosition(puzzle));
      }
      await print(text);
      progress.update(counted(made, 'puzzle'), made / count);
      if (isOutputClosed()) pool.abandon();
    };

    if (json !== true) await print(writer.layout.frame.header);
    await pool.add(count, async (api, from, to, isQuickOnly) => {
      if (isQuickOnly && technique !== undefined) return undefined;
      const result = await api.generateBatch(seed, start + from, to - from, order, technique && proxy(showSearch));
      const handOn = (): Promise<void> =>
        result.ok ? printUpTo(to, result.value) : Promise.reject(new Error(result.error));
      return { count: to - from, handOn };
    });
    await pool.drain();
    progress.stop();
    if (json !== true) await print(writer.layout.frame.footer);
    return PASSED;
  },
});
