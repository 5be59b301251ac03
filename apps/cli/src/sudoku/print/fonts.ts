import { readFileSync } from 'node:fs';
import { Face, type Typeface, typefaceOf } from '@deduce/press';
import regular from 'source-sans/WOFF/TTF/SourceSans3-Regular.ttf.woff?inline';
import bold from 'source-sans/WOFF/TTF/SourceSans3-Semibold.ttf.woff?inline';
import { bytesOf } from '../../frame/data-url.ts';
import { UsageError, valueOf } from '../../frame/exit.ts';
import { statsOf } from '../../frame/identity.ts';

const MAX_NAMED = 8;

function openFont(path: string): Face {
  if (statsOf(path)?.isFile() !== true) throw new UsageError(`--font ${path}: no such file`);
  return valueOf(Face.open(readFileSync(path)), `--font ${path}`);
}

/** The fonts that come with the command, after the one in the file `preferred`. */
export function loadTypeface(preferred?: string): Typeface {
  return typefaceOf(bytesOf(regular), bytesOf(bold), preferred === undefined ? undefined : openFont(preferred));
}

/** Refuses a text that would be printed with a character missing. `what` says where it is from. */
export function checkCharacters(typeface: Typeface, text: string | undefined, what: string): void {
  const lacking = typeface.regular.lacks(text ?? '');
  if (lacking.length === 0) return;
  const codeOf = (character: string): string =>
    (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const named = lacking.slice(0, MAX_NAMED).map((character) => `${character} (U+${codeOf(character)})`);
  const more = lacking.length > MAX_NAMED ? ` and ${lacking.length - MAX_NAMED} more` : '';
  throw new Error(`${what}: the font lacks ${named.join(', ')}${more}; name one that has them with --font FILE`);
}
