import { createReadStream } from 'node:fs';
import { CLASSIC_GEOMETRY, makeGrid } from '@deduce/core/sudoku';
import { checkHeader, HEADER_BYTES, type Picture, type Reading, recognize } from '@deduce/photo';
import {
  BROKEN,
  complain,
  CUT_SHORT,
  type ExitCode,
  FAILED,
  IncompleteError,
  PASSED,
  reasonOf,
} from '../../frame/exit.ts';
import { isOutputClosed, note, print, printable, printJson } from '../../frame/output.ts';
import { isTerminal, STDIN } from '../../frame/terminal.ts';
import { findInputs, type Source, titleOf } from '../input/sources.ts';
import { decode } from './decode.ts';

const { cellName } = CLASSIC_GEOMETRY;

/** In a folder, other files are passed over. */
const PICTURE_NAME = /\.(?:jpe?g|png|hei[cf]|webp|avif)$/iu;

/** Reads no further than the header of a picture that is too large. */
async function load(source: Source): Promise<Picture> {
  if ('reason' in source) throw source.reason;
  const path = source.kind === 'text' ? source.text : source.name;
  const chunks: Buffer[] = [];
  let length = 0;
  const typeOf = (): string => {
    const type = checkHeader(Buffer.concat(chunks, Math.min(length, HEADER_BYTES)), Math.max(length, source.bytes));
    if (!type.ok) throw new Error(type.error);
    return type.value;
  };
  let checked = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path, { highWaterMark: HEADER_BYTES })) {
    chunks.push(chunk);
    length += chunk.length;
    if (length < checked + HEADER_BYTES) continue;
    typeOf();
    checked = length;
  }
  return decode(typeOf(), Buffer.concat(chunks));
}

/** Why a reading is not to be relied on, if it is not. */
function doubtOf(reading: Reading | undefined): string | undefined {
  if (reading === undefined) return 'no Sudoku grid was found';
  if (reading.unsure.length === 0) return undefined;
  const doubt = `unsure of ${reading.unsure.map(cellName).join(', ')}`;
  return reading.isUnique ? doubt : `${doubt}; as it was read, the puzzle does not have exactly one solution`;
}

async function report(source: string, reading: Reading | undefined, asJson: boolean): Promise<ExitCode> {
  const [puzzle, message] = [reading ? makeGrid(reading.givens) : null, doubtOf(reading)];
  const ok = message === undefined;
  if (asJson) await printJson({ source, puzzle, ok, unsure: reading?.unsure.map(cellName) ?? [], message });
  else await print(`${puzzle ?? 'no-grid'}\n`);
  if (!asJson && !ok) note(printable(`${titleOf(source)}: ${message}`));
  return ok ? PASSED : FAILED;
}

/** Prints each picture's puzzle. One that cannot be read is reported, and the others still are. */
export async function printReadings(names: readonly string[], asJson: boolean): Promise<ExitCode> {
  if (names.length === 0 && isTerminal(STDIN)) throw new IncompleteError('name a picture, or pipe one in');
  const codes = new Set<ExitCode>();
  const fail = (name: string, reason: string): void => {
    complain(`${titleOf(name)}: ${reason}`);
    codes.add(BROKEN);
  };
  for (const { name, isFolder, sources } of findInputs(names.length > 0 ? names : ['-'])) {
    const pictures = sources.filter(
      (source) => !isFolder || source.kind === 'failed' || PICTURE_NAME.test(source.name),
    );
    if (pictures.length === 0) fail(name, 'no picture found in this directory');
    for (const source of pictures) {
      if (isOutputClosed()) return CUT_SHORT;
      const title = isFolder ? source.name : name;
      const picture = await load(source).catch((error: unknown) => fail(title, reasonOf(error)));
      if (picture) codes.add(await report(title, recognize(picture), asJson));
    }
  }
  return codes.has(BROKEN) ? BROKEN : codes.has(FAILED) ? FAILED : PASSED;
}
