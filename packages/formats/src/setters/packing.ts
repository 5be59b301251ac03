// The links of f-puzzles, SudokuPad and Sudoku Maker hold text that is packed by lz-string.
import { failure, type Result, success } from '@deduce/core';
import LZString from 'lz-string';
import { malformed, type Reading } from '../entry.ts';
import { unescaped } from '../link.ts';
import { parseJson } from './item.ts';

/** The most characters that a link may unpack to. A 16x16 puzzle that is drawn all over takes about a tenth of it. */
export const MAX_UNPACKED = 1_000_000;
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const END = 2;

/**
 * How long a text will be, counted no further than the limit, or `undefined` if it is damaged. The library has no limit,
 * and its output can grow as the square of its input, so this walks the same codes and keeps only their lengths.
 */
function unpackedLength(packed: string): number | undefined {
  let bit = 0;
  function take(width: number): number {
    let value = 0;
    for (let place = 0; place < width; place++, bit++)
      value |= ((BASE64.indexOf(packed[Math.floor(bit / 6)]) >> (5 - (bit % 6))) & 1) << place;
    return value;
  }
  // Codes 0 and 1 bring a new character of 8 or 16 bits. Each later code stands for an earlier phrase and one more.
  const lengths = [0, 0, 0];
  let [total, last] = [0, 0];
  while (total <= MAX_UNPACKED) {
    const code = take(32 - Math.clz32(lengths.length));
    if (code < END) take(8 << code);
    if (bit > 6 * packed.length || code > lengths.length || (last === 0 && code > END)) return undefined;
    if (code === END) break;
    const length = code < END ? 1 : (lengths.at(code) ?? last + 1);
    if (code < END) lengths.push(1);
    if (last > 0) lengths.push(last + 1);
    total += last = length;
  }
  return total;
}

export function unpack(packed: string): Result<string> {
  const length = /^[\dA-Za-z+/]+=*$/.test(packed) ? unpackedLength(packed) : undefined;
  if (length === undefined) return failure('is damaged or cut short; copy it again, whole');
  if (length > MAX_UNPACKED) return failure('unpacks to more than the limit of 1 MB');
  return success(LZString.decompressFromBase64(packed));
}

/** Reads the packed text that some text starts with. Sudoku Maker's alphabet has a hyphen where Base64 has a slash. */
export function readPacked(
  text: string,
  program: string,
  read: (data: unknown) => Reading,
  parse: (text: string) => unknown = parseJson,
): Reading {
  const packed = /^[\dA-Za-z+/ -]*/.exec(unescaped(text))![0];
  // A plus may have become a space, so words that follow may be part of it. Unpacking stops at its true end.
  const json = unpack(packed.replaceAll(' ', '+').replaceAll('-', '/'));
  if (!json.ok) return malformed(`the ${program} link ${json.error}`);
  const data = parse(json.value);
  return data === undefined ? malformed(`the ${program} link is damaged: it holds no JSON`) : read(data);
}

export function pack(text: string): string {
  return LZString.compressToBase64(text);
}
