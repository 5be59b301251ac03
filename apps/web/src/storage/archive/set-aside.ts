import { fieldsSchema, SET_ASIDE } from '../record.ts';
import { resultKey, resultSchema } from '../results.ts';
import { gameKey, savedGameSchema } from '../saved-game.ts';
import { settingsSchema } from '../settings.ts';
import { addFields } from './fields.ts';
import type { Intake } from './intake.ts';
import { KINDS } from './kinds.ts';
import { opened, shelvedUnder } from './shelf.ts';

/** Takes in a record that was set aside, if it can be read. */
async function isTakenIn(intake: Intake, asideKey: string, text: string): Promise<boolean> {
  const key = asideKey.slice(SET_ASIDE.length).replace(/:\d+$/, '');
  for (const kind of KINDS) {
    const game = key.startsWith(gameKey(kind, '')) ? opened(text, savedGameSchema(kind)) : undefined;
    const result = key.startsWith(resultKey(kind, '')) ? opened(text, resultSchema) : undefined;
    if (game !== undefined) await intake.merge(kind, game);
    if (result !== undefined) await intake.result(kind, result);
    if ((game ?? result) !== undefined) return true;
  }
  if (key !== 'settings' || opened(text, settingsSchema) === undefined) return false;
  return addFields(key, opened(text, fieldsSchema) ?? {});
}

/** Brings back a record that was set aside. One that still cannot be read waits on the shelf. */
export async function bringBack(intake: Intake, key: string, text: string): Promise<void> {
  if (!(await isTakenIn(intake, key, text))) intake.changes.set(key, text);
}

/** Tries again those that wait on the shelf: this version may read what an earlier one could not. */
export async function bringBackShelved(intake: Intake): Promise<void> {
  for (const [key, text] of await shelvedUnder(SET_ASIDE)) {
    if (await isTakenIn(intake, key, text)) intake.changes.set(key, undefined);
  }
}
