import type { Order } from '@deduce/coach';
import { counted, freshSeed, grouped } from '@deduce/core';
import { isClassic, LEVELS, makeGrid, makeSetup, ruleWords, startPosition } from '@deduce/core/sudoku';
import type { Generated } from '@deduce/worker';
import { defineCommand } from '../../frame/command.ts';
import { PASSED, UsageError, valueOf } from '../../frame/exit.ts';
import {
  anyTextOption,
  choiceOption,
  choicesOption,
  JOBS_OPTION,
  JSON_OPTION,
  rangeOption,
  textOption,
  wholeNumberOption,
  withDefault,
} from '../../frame/options.ts';
import { isOutputClosed, jsonLine, note, print } from '../../frame/output.ts';
import { startProgress } from '../../frame/progress.ts';
import { checkFields, FIELDS_OPTION, formatOption, symmetryOption } from '../report/options.ts';
import { patternOf } from './pattern.ts';

export const generate = defineCommand({
  name: 'generate',
  summary: 'Make new puzzles, each with one solution',
  examples: [
    ['--count 50 --level hard --symmetry rotate180', 'Fill a book'],
    ['--technique x-wing --seed 7', 'The same puzzle every time'],
    ['--size 6 --rules killer --level medium', 'A small killer'],
    ['--rules thermometer,kropki --level hard', 'Thermometers and dots'],
    ['--level easy --clues 48-54', 'A 9x9 for a child'],
  ],
  notes: [
    'One seed gives unrelated puzzles for different levels, ratings, techniques or rules, so it can fill a book.',
    'A classic puzzle is minimal for its symmetry, unless it is easy (34 clues or more) or has --clues or --pattern. A classic diabolical one is rated 5.0 to 7.3, and --rating 1.0 is the easiest. A puzzle for a technique needs it before any harder one, so above easy, full-house needs --clues or a symmetry.',
    'A variant puzzle needs each of its rules: without any one, it has several solutions. Cages, lines and sandwich clues follow --symmetry. Dots, Xs and Vs lie where the digits allow, and not every possible one is drawn.',
    "The symmetry mirror is left to right, and flip is top to bottom. In a pattern, the blanks are . 0 _ and -. By default --max-attempts allows about a minute's work, and more for a technique.",
  ],
  async options() {
    const [{ TECHNIQUES }, { DEALT_RULES, DEALT_SIZES }] = await Promise.all([
      import('@deduce/coach'),
      import('@deduce/engine/sudoku'),
    ]);
    return {
      count: withDefault(wholeNumberOption('How many', 0), 1),
      seed: anyTextOption('Any text; by default a new one, which is reported'),
      start: withDefault(wholeNumberOption("Skip this many of the seed's puzzles", 0, 2 ** 52), 0),
      size: withDefault(wholeNumberOption(`The side of the grid: ${DEALT_SIZES.join(', ')}`, 1), 9),
      rules: choicesOption('Further rules', DEALT_RULES),
      level: choiceOption('How hard', LEVELS),
      rating: rangeOption('Its rating', '2.5-4.0'),
      technique: choiceOption(
        'A technique that it must need',
        TECHNIQUES.map(({ id }) => id),
      ),
      clues: rangeOption('How many clues', '24-28'),
      symmetry: withDefault(await symmetryOption('The symmetry of the clues, cages and lines'), 'none'),
      pattern: textOption('A grid, or a file with one: the clues stand where it is not blank'),
      maxAttempts: wholeNumberOption('Give up on a puzzle after this many drafts', 1),
      format: withDefault(await formatOption('The format to write'), 'line'),
      fields: FIELDS_OPTION,
      json: JSON_OPTION,
      jobs: JOBS_OPTION,
    };
  },
  async run({ count, seed: chosenSeed, start, pattern, format, fields, json, jobs, ...wishes }) {
    checkFields(fields, format, json);
    const [{ checkOrder }, { Pool }, { writerOf }, { proxy }] = await Promise.all([
      import('@deduce/coach'),
      import('../../frame/pool.ts'),
      import('../report/writer.ts'),
      import('comlink'),
    ]);
    const order: Order = valueOf(
      checkOrder({ ...wishes, pattern: pattern === undefined ? undefined : patternOf(pattern) }),
    );
    const seed = chosenSeed ?? freshSeed();
    if (chosenSeed === undefined) note(`seed: ${seed}`);
    const writer = writerOf(format);
    const rows = fields.length > 0 ? (await import('./rows.ts')).rowsOf(fields, json === true, seed) : undefined;
    const { header, separator, footer } = writer.layout.frame;
    const isSlow = (order.technique ?? order.clues ?? order.rating ?? order.pattern) !== undefined;
    const isCoached = order.level !== undefined || wishes.size !== 9 || wishes.rules.length > 0;
    const pool = new Pool(jobs, isSlow ? 'slow' : isCoached ? 'coached' : 'quick');
    const progress = startProgress();
    let made = 0;
    const showSearch = (attempts: number): void =>
      progress.update(
        `${grouped(made)} of ${grouped(count)} found, ${grouped(attempts)} tried for the next`,
        made / count,
      );
    const textOf = ({ puzzles, solutions, variants }: Generated, index: number): string => {
      const cellCount = wishes.size ** 2;
      const [givens, solution] = [puzzles, solutions].map((grids) =>
        grids.subarray(index * cellCount, (index + 1) * cellCount),
      );
      const variant = variants[index];
      if (json === true) {
        const kind = !isClassic(variant) && { size: variant.size, rules: ruleWords(variant) };
        return jsonLine({
          puzzle: makeSetup({ givens, variant }),
          ...kind,
          solution: makeGrid(solution),
          seed,
          index: start + made,
        });
      }
      const position = startPosition({ givens, variant });
      const refusal = writer.problems(position).at(0);
      if (refusal !== undefined) throw new UsageError(refusal.message);
      return (made === 0 ? header : separator) + writer.position(position);
    };
    const printUpTo = async (end: number, batch: Generated, written?: string[]): Promise<void> => {
      let text = made === 0 ? (rows?.header ?? '') : '';
      for (let index = 0; made < end; index++, made++) text += written?.[index] ?? textOf(batch, index);
      await print(text);
      progress.update(counted(made, 'puzzle'), made / count);
      if (isOutputClosed()) pool.abandon();
    };

    await pool.add(count, async (api, from, to, isQuickOnly) => {
      if (isQuickOnly && isSlow) return undefined;
      // A request that is not met must not take with it the puzzles that were made before.
      const end = isSlow && order.technique === undefined ? from + 1 : to;
      const result = await api.generateBatch(
        seed,
        start + from,
        end - from,
        order,
        isSlow ? proxy(showSearch) : undefined,
      );
      const written = result.ok ? await rows?.write(api, result.value, start + from) : undefined;
      const handOn = (): Promise<void> =>
        result.ok
          ? printUpTo(end, result.value, written)
          : Promise.reject(new Error(`${result.error}; --max-attempts sets it`));
      return { count: end - from, handOn };
    });
    await pool.drain();
    progress.stop();
    if (json !== true) await print((count === 0 ? (rows?.header ?? header) : '') + footer);
    return PASSED;
  },
});
