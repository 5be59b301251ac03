import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { enter, fixture, newBrowser, newTab, refuse } from './testing/browser.ts';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval'] });
  return () => vi.useRealTimers();
});

const FORMAT_1 = JSON.parse(fixture('storage-format-1'));
const format1Keys = () => Object.keys(localStorage).filter((key) => key.startsWith('deduce:'));

/** Checks that a backup has every game and result of format 1's storage, field for field, and no others. */
function expectFormat1(backup) {
  for (const part of ['game', 'result']) {
    for (const kind of ['sudoku', 'mastermind']) {
      const texts = Object.entries(FORMAT_1).filter(([key]) => key.startsWith(`deduce:${part}:${kind}:`));
      const records = backup[`${part}s`][kind].map((record) => ({ ...record, version: 1 }));
      expect(records.toSorted((a, b) => (a.id < b.id ? -1 : 1))).toEqual(texts.map(([, text]) => JSON.parse(text)));
    }
  }
  expect({ ...backup.settings, version: 1 }).toEqual(JSON.parse(FORMAT_1['deduce:settings']));
  expect(backup.games.draft).toMatchObject([{ moves: [{ type: 'puzzle', setup: '53'.padEnd(81, '.') }] }]);
  expect(backup.setAside).toEqual({});
}

async function browserOfFormat(format) {
  const { local, indexed } = JSON.parse(fixture(`storage-format-${format}`));
  newBrowser();
  const { transact } = await newTab();
  await transact(({ changes }) => Object.entries(indexed).forEach(([key, text]) => changes.set(key, text)));
  Object.assign(localStorage, local);
}

test('storage of format 1 opens whole, and is then cleared', async () => {
  newBrowser(FORMAT_1);
  const tab = await newTab();
  expect(tab.sudoku().game.value.id).toBe(FORMAT_1['deduce:current:sudoku']);
  expectFormat1(await tab.saved());
  expect(format1Keys()).toEqual([]);
  expectFormat1(await (await newTab()).saved());
});

test.each([
  ['before its copy is made', () => refuse(IDBObjectStore.prototype, 'put')],
  ['after its copy is made', () => refuse(Object.getPrototypeOf(localStorage), 'removeItem')],
  ['for want of room for the settings', () => refuse(Object.getPrototypeOf(localStorage), 'setItem')],
])('a migration from format 1 that stops %s loses and doubles nothing', async (_, stop) => {
  newBrowser(FORMAT_1);
  const goOn = stop();
  expectFormat1(await (await newTab()).saved());
  goOn();
  expectFormat1(await (await newTab()).saved());
  expect(format1Keys()).toEqual([]);
});

test.each([2, 3])('storage of format %i opens whole', async (format) => {
  await browserOfFormat(format);
  const tab = await newTab();
  expect(await tab.saved()).toEqual({ ...JSON.parse(fixture(`backup-format-${format}`)), version: 3 });
  expect([format1Keys(), tab.warnings.value]).toEqual([[], []]);
});

/** The fields and moves of a schema that none of some values has. */
function unused(schema, values, path) {
  const present = values.filter((value) => value !== undefined);
  if (present.length === 0) return [path];
  if (schema.wrapped)
    return unused(
      schema.wrapped,
      present.filter((value) => value !== null),
      path,
    );
  if (schema.item) return unused(schema.item, present.flat(), path);
  if (schema.entries)
    return Object.entries(schema.entries).flatMap(([key, each]) =>
      unused(
        each,
        present.map((value) => value[key]),
        `${path}.${key}`,
      ),
    );
  if (schema.type === 'picklist')
    return path.endsWith('.type') ? schema.options.filter((word) => !present.includes(word)) : [];
  return (schema.options ?? []).flatMap((option, at) =>
    unused(
      option,
      present.filter((value) => v.is(option, value)),
      `${path}.${at}`,
    ),
  );
}

test('the fixtures of format 3 hold every move and field', async () => {
  newBrowser();
  const { KINDS } = await import('./database/kinds.ts');
  const { savedGameSchema } = await import('./saved-game.ts');
  const { resultSchema } = await import('./results.ts');
  const { games, results } = JSON.parse(fixture('backup-format-3'));
  // The kinds share most of their fields, and a draft has a game's moves, so any game may show one.
  const [allGames, allResults] = [games, results].map((kinds) => Object.values(kinds).flat());
  const missing = KINDS.flatMap((kind) => {
    const { setup, moves, extra, ...shared } = savedGameSchema(kind).getter({}).entries;
    const own = kind.name === 'draft' ? [...games.draft, ...games.sudoku] : games[kind.name];
    return [
      ...unused(v.object({ setup, moves, extra }), own, kind.name),
      ...unused(v.object(shared), allGames, 'game'),
    ];
  });
  expect([...missing, ...unused(resultSchema, allResults, 'result')]).toEqual([]);
});

test('a game that format 2 had played over since it last stored it stays one game', async () => {
  await browserOfFormat(2);
  const key = 'deduce/game:sudoku:1c3uzfz0xld17a';
  localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage[key]), moves: [enter(2, 5)], cursor: 1 }));
  const { games } = await (await newTab()).saved();
  expect(games.sudoku.filter(({ id }) => id.startsWith('1c3uz'))).toMatchObject([{ moves: [enter(2, 5)] }]);
});

test.each([1, 2, 3])('a backup of format %i opens whole', async (format) => {
  newBrowser();
  const tab = await newTab();
  const text = fixture(`backup-format-${format}`);
  await tab.importBackup(text);
  const [saved, { games, results, version: _, ...rest }] = [await tab.saved(), JSON.parse(text)];
  expect(saved).toMatchObject(rest);
  for (const [part, kinds] of Object.entries({ games, results })) {
    for (const [kind, records] of Object.entries(kinds)) expect(new Set(saved[part][kind])).toEqual(new Set(records));
  }
});
