import { CURRENT } from './current.ts';
import { readText, textsUnder, writeText } from './local.ts';

/** Format 1 kept everything in `localStorage`, under this prefix. */
export const FORMAT_1_PREFIX = 'deduce:';

export function format1Texts(): Map<string, string> {
  return textsUnder('', FORMAT_1_PREFIX);
}

/** Copies what the first screen needs: the settings and the games in play. `database/journal.ts` moves the rest. */
export function copyFromFormat1(): void {
  const texts = format1Texts();
  const isFirstVisit = textsUnder('').size === 0;
  for (const [key, text] of texts) {
    const [part, kind, id] = key.split(':');
    const isInPlay = key.startsWith(CURRENT) || (part === 'game' && texts.get(CURRENT + kind) === id);
    if (key === 'settings' ? readText(key) === undefined : isFirstVisit && isInPlay) writeText(key, text);
  }
}
