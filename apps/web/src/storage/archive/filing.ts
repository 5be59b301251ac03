import type * as v from 'valibot';
import { draftKind, firstDraft, OLD_DRAFT } from '../../sudoku/save/draft-kind.ts';
import { CURRENT, currentGameId } from '../current.ts';
import { isNewer, openRecord, SET_ASIDE } from '../record.ts';
import { resultKey, resultSchema } from '../results.ts';
import { created, gameKey, type GameKind, savedGameSchema } from '../saved-game.ts';
import {
  DESK_GAMES,
  FORMAT_1_PREFIX,
  keys,
  PREFIX,
  readText,
  readUnder,
  remove,
  retryUnsaved,
  writeText,
} from '../store.ts';
import { Intake } from './intake.ts';
import { KINDS } from './kinds.ts';
import { askToPersist } from './persistence.ts';
import { bringBack, bringBackShelved } from './set-aside.ts';
import { shelve, shelvedAt } from './shelf.ts';

/** A text as it was found on the desk. */
interface Found {
  prefix: string;
  key: string;
  text: string;
}

function found(start: string, prefix: string): Found[] {
  return keys(start, prefix).map((key) => ({ prefix, key, text: readUnder(prefix, key) ?? '' }));
}

function records<T>(start: string, prefix: string, schema: v.GenericSchema<unknown, T>): (Found & { record: T })[] {
  return found(start, prefix).flatMap((each) => {
    const record = isNewer(each.text) ? undefined : openRecord(each.key, each.text, schema, [prefix]);
    return record === undefined ? [] : [{ ...each, record }];
  });
}

/** The keys of the games that this tab, and a new one, would open. */
function inPlay(kind: GameKind): string[] {
  return [currentGameId(kind), readText(CURRENT + kind.name)].flatMap((id) =>
    id === undefined ? [] : gameKey(kind, id),
  );
}

/** Takes in all that the desk holds of a kind, and gives what need not stay there. */
async function takeIn(intake: Intake, kind: GameKind): Promise<Found[]> {
  const [games, oldGames] = [PREFIX, FORMAT_1_PREFIX].map((prefix) =>
    records(gameKey(kind, ''), prefix, savedGameSchema(kind)),
  );
  const results = [FORMAT_1_PREFIX, PREFIX].flatMap((prefix) => records(resultKey(kind, ''), prefix, resultSchema));
  for (const { record } of games) if (record.isUntouched !== true) await intake.file(kind, record);
  for (const { record } of oldGames) await intake.merge(kind, record);
  for (const { record } of results) await intake.result(kind, record);
  const older = games.toSorted((a, b) => b.record.updated - a.record.updated).slice(DESK_GAMES);
  return [...older.filter(({ key }) => !inPlay(kind).includes(key)), ...oldGames, ...results];
}

/** One time for the whole visit, so that taking the same draft in again changes nothing. */
const VISIT = Date.now();

async function takeInOldDraft(intake: Intake): Promise<Found[]> {
  const old = found(OLD_DRAFT, FORMAT_1_PREFIX);
  const draft = created(draftKind, firstDraft(), draftKind.firstId);
  if (draft.isUntouched !== true) await intake.merge(draftKind, { ...draft, updated: VISIT });
  return old.filter(({ text }) => !isNewer(text));
}

/**
 * Copies the desk to the shelf, and clears it of all but the latest games. This is also the migration from format 1.
 * A text leaves the desk only once the shelf has it, and if no tab has changed it since, so stopping at any point loses nothing.
 */
export async function fileAway(): Promise<void> {
  const intake = new Intake();
  const done: Found[] = [];
  for (const kind of KINDS) done.push(...(await takeIn(intake, kind)));
  done.push(...(await takeInOldDraft(intake)));
  await bringBackShelved(intake);
  for (const aside of [FORMAT_1_PREFIX, PREFIX].flatMap((prefix) => found(SET_ASIDE, prefix))) {
    await bringBack(intake, aside.key, aside.text);
    done.push(aside);
  }
  if (await intake.finish(shelve)) {
    const wanted = await shelvedAt(KINDS.flatMap(inPlay));
    for (const { prefix, key, text } of done) if (readUnder(prefix, key) === text) remove(key, [prefix]);
    for (const [key, text] of wanted) if (text !== undefined && readText(key) === undefined) writeText(key, text);
  }
  retryUnsaved();
  if (intake.changes.size > 0) askToPersist();
}
