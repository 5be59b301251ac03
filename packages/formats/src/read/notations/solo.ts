import type { Reading } from '../../entry.ts';
import { unescaped } from '../../link.ts';
import { readSolo, SOLO_ID } from '../../solo.ts';
import type { Notation } from './notation.ts';

/** A game ID among words must show by its start that it is one, as a time or a ratio does not. */
const GAME_ID =
  /(?<![^\s"'`,;(])[1-9]\d?(?:x[1-9]\d?|j)[a-z\d]{0,8}(?::(?=\w*[a-z_])(?:(?=[\w,]{8})|(?<=^\s{0,9}\w{1,14}:))\w+(?:,[a-z_]{9,}(?:,[a-z_]{9,})?(?:,(?=\w*\d)(?=\w*[a-z])\w{9,})?)?|#\d{8,})[^\s"'`,;)]*/;
const WHOLE_ID = new RegExp(`(?:^|solo\\.html#)${SOLO_ID.source}`);

function read(text: string): Reading | undefined {
  const id = WHOLE_ID.exec(unescaped(text));
  return id === null ? undefined : readSolo(id);
}

/** A game ID of Simon Tatham's Solo, alone or in a link. */
export const solo: Notation = { inText: { pattern: GAME_ID, read }, inLink: { pattern: /solo\.html#/, read } };
