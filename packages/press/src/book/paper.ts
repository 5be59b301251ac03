import { failure, type Result, success } from '@deduce/core';

/** The size of a page, in points. */
export interface Paper {
  width: number;
  height: number;
}

export const INCH = 72;
const MM = INCH / 25.4;

const NAMED = new Map([
  ['a3', '297x420mm'],
  ['a4', '210x297mm'],
  ['a5', '148x210mm'],
  ['a6', '105x148mm'],
  ['b5', '176x250mm'],
  ['letter', '8.5x11'],
  ['legal', '8.5x14'],
]);
const [LEAST_INCHES, MOST_INCHES] = [3, 48];

/** A length in inches, or one that ends in `mm`, as points. */
export function parseLength(text: string): Result<number> {
  const [, number, unit] = /^(\d+(?:\.\d+)?|\.\d+) ?(mm|in)?$/iu.exec(text.trim()) ?? [];
  if (number === undefined) return failure(`"${text}" is not a length, such as 0.25 (inches) or 6mm`);
  return success(Number(number) * (unit?.toLowerCase() === 'mm' ? MM : INCH));
}

/** A name such as `a5`, or a width and a height: `6x9` in inches, or `148x210mm`. */
export function parsePaper(text: string): Result<Paper> {
  const sides = (NAMED.get(text.toLowerCase()) ?? text).split(/[x×]/iu);
  const unit = /mm$/iu.exec(sides[1] ?? '')?.[0] ?? '';
  const [width, height] = sides.map((side) => parseLength(/\d ?$/u.test(side) ? side.trim() + unit : side));
  if (sides.length !== 2 || !width.ok || !height.ok)
    return failure(`"${text}" is not ${[...NAMED.keys()].join(', ')}, or a size such as 6x9 (inches) or 148x210mm`);
  if ([width, height].some(({ value }) => value < LEAST_INCHES * INCH || value > MOST_INCHES * INCH))
    return failure(`each side must be from ${LEAST_INCHES} to ${MOST_INCHES} inches; for millimetres, end with mm`);
  return success({ width: width.value, height: height.value });
}
