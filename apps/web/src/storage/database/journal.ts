import * as v from 'valibot';
import { warn } from '../../frame/messages.ts';
import { blankDraft, draftKind } from '../../sudoku/save/draft-kind.ts';
import { CURRENT, currentGameId } from '../current.ts';
import { FORMAT_1_PREFIX, format1Texts } from '../format-1.ts';
import { hasUnsaved, readText, remove, REVISION, saveUnsaved, textsUnder, writeText } from '../local.ts';
import { makeRecord, readRecord, recordIn, SAVE_VERSION, SET_ASIDE, versionOf } from '../record.ts';
import { resultKey, resultSchema } from '../results.ts';
import { created, gameKey, type GameKind, savedGameSchema } from '../saved-game.ts';
import { KINDS } from './kinds.ts';
import { mergeGames, mergeResult, mergeText, storeOwnGame } from './merge.ts';
import { askToPersist } from './persistence.ts';
import { type Done, type Records, transact, type Work } from './records.ts';

/* The journal is the part of `localStorage` that holds the games in play, and whatever the database has yet to take. */

/** Milliseconds for which an untouched game stays in the journal, for the tab that may still show it. */
const UNTOUCHED_LIFE = 86_400_000;

/** The keys of the games that this tab, and a new one, would open. */
function inPlay(kind: GameKind): string[] {
  return [currentGameId(kind), readText(CURRENT + kind.name)].flatMap((id) => (id ? gameKey(kind, id) : []));
}

/** A newer version's entries are left for that version to store. */
function keysUnder(start: string): string[] {
  return [...textsUnder(start)].flatMap(([key, text]) => (versionOf(text) > SAVE_VERSION ? [] : key));
}

/** Copies the journal to `records`. Gives the keys that need not stay in it. */
async function copyJournal(records: Records): Promise<string[]> {
  const copied: string[] = [];
  for (const kind of KINDS) {
    for (const key of keysUnder(gameKey(kind, ''))) {
      const game = readRecord(key, savedGameSchema(kind));
      if (game === undefined) continue;
      if (game.isUntouched !== true) await storeOwnGame(records, kind, game);
      else if (Date.now() - game.updated < UNTOUCHED_LIFE) continue;
      if (!inPlay(kind).includes(key)) copied.push(key);
    }
    for (const key of keysUnder(resultKey(kind, ''))) {
      const result = readRecord(key, resultSchema);
      if (result === undefined) continue;
      await mergeResult(records, kind, result, true);
      copied.push(key);
    }
  }
  const setAside = textsUnder(SET_ASIDE);
  for (const [key, text] of [...(await records.texts(SET_ASIDE)), ...setAside]) await mergeText(records, key, text);
  return [...copied, ...setAside.keys()];
}

/** Copies what format 1 stored. Its draft was the digits alone. */
async function copyFormat1(records: Records, texts: Map<string, string>): Promise<void> {
  for (const [key, text] of texts) {
    const setup = key === 'draft' && recordIn(text, v.object({ puzzle: draftKind.schemas.setup }))?.puzzle;
    if (setup) {
      const draft = { ...blankDraft(), moves: [{ type: 'puzzle' as const, setup }], source: 'editor' as const };
      if (setup !== draft.setup) await mergeGames(records, draftKind, [created(draftKind, draft, draftKind.firstId)]);
    } else if (key !== 'settings' && !key.startsWith(CURRENT)) await mergeText(records, key, text);
  }
}

/** The settings go last, once the rest has made room for their copy. */
function clearFormat1(texts: Map<string, string>): void {
  for (const key of texts.keys()) if (key !== 'settings') remove(key, FORMAT_1_PREFIX);
  saveUnsaved();
  if (texts.has('settings') && !hasUnsaved.peek()) remove('settings', FORMAT_1_PREFIX);
}

/** The games in play that the database has in another version, as after an import, by key. */
async function newsOfGamesInPlay(records: Records): Promise<Map<string, string>> {
  const news = new Map<string, string>();
  for (const kind of KINDS) {
    for (const key of inPlay(kind)) {
      const [stored, own] = [await records.text(key), readText(key)].map((text) =>
        recordIn(text, savedGameSchema(kind)),
      );
      const isReplaceable = own !== undefined || readText(key) === undefined;
      if (stored && isReplaceable && makeRecord(stored) !== makeRecord(own ?? {})) news.set(key, makeRecord(stored));
    }
  }
  return news;
}

/**
 * Runs work on the database with the journal in it, so the work sees every move even if nothing can be stored.
 * A text leaves the journal only once the database has it, and if no tab has changed it since. Stopping anywhere loses nothing.
 */
export async function withJournal<T>(work: Work<T>): Promise<Done<T>> {
  const { value: done, isStored } = await transact(async (records) => {
    // This waits for the transaction's turn, so the journal is read as the one before has left it.
    await records.text('');
    const [before, old] = [textsUnder(''), format1Texts()];
    const copied = await copyJournal(records);
    await copyFormat1(records, old);
    return { before, old, copied, value: await work(records), news: await newsOfGamesInPlay(records) };
  });
  if (isStored) {
    const isUnchanged = (key: string): boolean => readText(key) === done.before.get(key);
    for (const key of done.copied) if (isUnchanged(key)) remove(key);
    clearFormat1(done.old);
    for (const [key, text] of done.news) if (isUnchanged(key)) writeText(key, text);
    if (done.copied.length > 0) askToPersist();
  }
  return { value: done.value, isStored };
}

/** What `read` finds among all that is saved. The player is told if the database has games and will not open. */
export async function fetchSaved<T>(read: Work<T>): Promise<T> {
  const { value } = await withJournal((records) => {
    if (records.store === undefined && readText(REVISION) !== undefined)
      warn('This browser will not open your older games, so lists and backups lack them.', { isLasting: true });
    return read(records);
  });
  return value;
}
