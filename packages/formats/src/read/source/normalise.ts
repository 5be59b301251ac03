// oxlint-disable no-control-regex -- finding control characters is the job
const PLAIN = /^[ -~\t]*$/;
const CONTROLS = /[\0-\u0008\u000E-\u001A\u001C-\u001F]/g;

const REPLACEMENTS: [RegExp, string][] = [
  // Terminal colours, byte order marks of joined files, invisible marks, key caps, and the end-of-file mark of DOS.
  [/\u001B\[[\d;]{0,20}m|[\u200B-\u200F\u2060\uFEFF]|\uFE0F|\u20E3|\u001A$/g, ''],
  [/[\p{Zs}\f\v]/gu, ' '],
  [/[│┃║╎╏┆┇┊┋¦]/g, '|'],
  [/[─━═╌╍┄┅┈┉−–‐‑]/g, '-'],
  [/[\u2500-\u257F]/g, '+'],
  [/[·•∙⋅・□○◻⬜⬛]/g, '.'],
  [/…/g, '...'],
];

/** The digit of another script. Unicode lists each script's digits together, from 0 to 9. */
function digitOf(character: string): string {
  const code = character.codePointAt(0)!;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** A line in the ASCII that it stands for: plain spaces, digits, dots and frames. */
export function normalise(line: string): string {
  if (PLAIN.test(line)) return line;
  const narrow = line.replace(/[！-～①-⑨]/g, (wide) => wide.normalize('NFKC'));
  const plain = narrow.replace(/(?!\d)\p{Nd}/gu, digitOf);
  return REPLACEMENTS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), plain);
}

/** How many characters of a line have no place in text. */
export function countControls(line: string): number {
  return line.match(CONTROLS)?.length ?? 0;
}
