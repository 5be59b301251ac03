import { accessSync, constants, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { counted } from '@deduce/core';
import type { Grid } from '@deduce/core/sudoku';
import { makePng, makeSvg, pictureOf, type Puzzle, SIGNATURE } from '@deduce/press';
import { BROKEN, type ExitCode, UsageError } from '../../frame/exit.ts';
import { statsOf } from '../../frame/identity.ts';
import { note, printable } from '../../frame/output.ts';
import { startProgress } from '../../frame/progress.ts';
import type { DrawOptions } from './options.ts';
import { loadTypeface } from './fonts.ts';
import { gather } from './gather.ts';
import { attempt, replace } from './replace.ts';

/** No picture of ours is larger. */
const MAX_BYTES = 2 ** 26;

function checkFolder(path: string): void {
  if (path === '-' || (/\.(?:svg|png|pdf)$/iu.test(path) && !existsSync(path)))
    throw new UsageError(`draw writes one file a puzzle, so --output must name a folder, not ${path}`);
  let nearest = path;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  if (statsOf(nearest)?.isDirectory() !== true) throw new UsageError(`${nearest} is not a folder`);
  attempt(path, () => accessSync(nearest, constants.W_OK));
}

/** Whether an earlier picture has the name. Nobody typed these names, so nothing but our own work is ever replaced. */
function isTaken(path: string): boolean {
  const stats = statsOf(path);
  if (stats === undefined) return false;
  if (!stats.isFile() || stats.size > MAX_BYTES || !attempt(path, () => readFileSync(path)).includes(SIGNATURE))
    throw new UsageError(`${path} is not a picture that draw made, and would be overwritten`);
  attempt(path, () => accessSync(path, constants.W_OK));
  return true;
}

/** Reads the puzzles, and writes a picture of each. Every name is checked before any is written. */
export async function writePictures(options: DrawOptions): Promise<ExitCode> {
  const { output, format, pixels } = options;
  checkFolder(output);
  const pathOf = (number: number, ending: string = ''): string =>
    join(output, `${String(number).padStart(4, '0')}${ending}.${format}`);
  const pictures: { path: string; puzzle: Puzzle; grid: Grid }[] = [];
  /** Pictures from an earlier run, which would now stand among those of other puzzles. */
  const stale: string[] = [];
  let last = 0;
  const solve = options.solutions === true;
  const typeface = loadTypeface();
  const { code, printRecords } = await gather(options, { solve, solutions: solve }, typeface, (puzzle) => {
    // An entry that could not be read leaves its number unused.
    while (++last < puzzle.number) stale.push(...[pathOf(last), pathOf(last, '-solution')].filter(existsSync));
    const [file, solutionFile] = [pathOf(last), pathOf(last, '-solution')];
    pictures.push({ path: file, puzzle, grid: puzzle.givens });
    if (puzzle.solution === undefined) {
      if (existsSync(solutionFile)) stale.push(solutionFile);
      return { file };
    }
    pictures.push({ path: solutionFile, puzzle, grid: puzzle.solution });
    return { file, solutionFile };
  });
  await printRecords();
  if (pictures.filter(({ path }) => isTaken(path)).length > 0 && code === BROKEN)
    throw new Error(`an input could not be read, so ${output} is left as it was`);

  attempt(output, () => mkdirSync(output, { recursive: true }));
  const progress = startProgress();
  for (const [index, { path, puzzle, grid }] of pictures.entries()) {
    const picture = pictureOf(puzzle, typeface, grid);
    const bytes = format === 'png' ? makePng(picture, pixels) : Buffer.from(makeSvg(picture, pixels));
    await replace(path, [bytes], () => isTaken(path));
    progress.update(counted(index + 1, 'picture'), (index + 1) / pictures.length);
    await setImmediate();
  }
  progress.stop();
  const [leftOver] = [...stale, pathOf(last + 1)].filter((path) => existsSync(path));
  if (leftOver !== undefined) note(printable(`${output}: warning: it also has files from before, such as ${leftOver}`));
  note(`${printable(output)}: ${counted(pictures.length, 'picture')}`);
  return code;
}
