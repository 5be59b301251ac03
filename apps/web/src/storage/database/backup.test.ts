import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { sortedJson } from '../fingerprint.ts';
import { droppedAfter } from '../parts.ts';
import { enter, newBrowser, newTab, PUZZLE } from '../testing/browser.ts';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval'] });
  return () => vi.useRealTimers();
});

const few = fc.integer({ min: 1, max: 3 });
const none = Array(81).fill(0);
const snapshot = { grid: none, struck: none, notes: none, colours: none };

/** A version of one of two games. There are so few choices that versions often continue, repeat or leave each other. */
const game = fc
  .record({
    id: fc.constantFrom('a', 'b'),
    updated: few,
    hints: few,
    steps: fc.array(fc.constantFrom(1, 2, 'undo', 'bookmark'), { maxLength: 4 }),
  })
  .map(({ steps, ...fields }) =>
    steps.reduce(
      (before, step) => {
        const moves = step === 'undo' ? before.moves.slice(0, -1) : [...before.moves, enter(2, step)];
        const bookmarks = before.extra.bookmarks.length > 0 ? [] : [{ name: 'Here', snapshot }];
        const after = {
          ...before,
          ...(step === 'bookmark' ? { extra: { bookmarks } } : { moves, cursor: moves.length }),
        };
        return { ...after, dropped: droppedAfter(before, after) };
      },
      { ...fields, setup: PUZZLE, moves: [], cursor: 0, elapsed: 0, extra: { bookmarks: [] } },
    ),
  );

const result = fc.record({
  id: fc.constantFrom('a', 'b'),
  won: fc.boolean(),
  group: fc.constantFrom('unrated', 'easy', 'hard'),
  isUncounted: fc.boolean(),
  elapsed: few,
  hints: few,
  finished: few,
});

const collection = fc.record({ name: fc.constantFrom('x', 'y'), added: few });

const backup = fc
  .record({
    settings: fc.record({ autoScan: fc.boolean(), theme: fc.constantFrom('dark', 'light') }, { requiredKeys: [] }),
    games: fc.record({ sudoku: fc.array(game, { maxLength: 3 }) }),
    results: fc.record({ sudoku: fc.array(result, { maxLength: 2 }) }),
    collections: collection.map((each) => [{ ...each, id: 'c', items: [], notes: [] }]),
    records: fc.record({ drills: fc.record({ swordfish: fc.record({ tried: few }) }) }),
    setAside: fc.record({ 'aside:game:sudoku:d:0': fc.constantFrom('{', '[') }),
  })
  .map((fields) => JSON.stringify({ app: 'deduce', version: 3, ...fields }));

/** A backup, apart from which copy of a game has which id. */
function contentOf({ games, ...rest }) {
  return { ...rest, games: games.sudoku.map((each) => sortedJson({ ...each, id: each.id[0] })).toSorted() };
}

test('importing is idempotent, and its order does not matter', async () => {
  newBrowser();
  const tab = await newTab();
  async function imported(texts) {
    for (const text of texts) expect((await tab.importBackup(text)).ok).toBe(true);
    return tab.saved();
  }
  await fc.assert(
    fc.asyncProperty(backup, backup, backup, async (a, b, c) => {
      newBrowser();
      const once = await imported([a, b, c]);
      expect(await imported([b, a, c, JSON.stringify(once)])).toEqual(once);
      newBrowser();
      expect(contentOf(await imported([c, b, a]))).toEqual(contentOf(once));
      newBrowser();
      const carried = JSON.stringify(await imported([c, a]));
      newBrowser();
      expect(contentOf(await imported([b, carried]))).toEqual(contentOf(once));
    }),
    { seed: 9, numRuns: 40 },
  );
});

test('backups that go back and forth leave one copy of each way that a game went', async () => {
  const browsers = [];
  for (const digit of [3, 5]) {
    const use = newBrowser();
    const tab = await newTab();
    const session = tab.sudoku();
    session.resume({ ...session.game.value, id: 'shared' });
    session.play(enter(2, digit));
    browsers.push({ use, tab, session });
  }
  let text;
  for (let trip = 0; trip < 6; trip++) {
    const { use, tab, session } = browsers[trip % 2];
    use();
    if (text !== undefined) await tab.importBackup(text);
    if (trip > 1) session.step(-1);
    session.play(enter(3, trip + 1));
    text = await tab.exportBackup();
  }
  expect(JSON.parse(text).games.sudoku.map(({ moves }) => moves)).toEqual([
    [enter(2, 5), enter(3, 6)],
    [enter(2, 3), enter(3, 5)],
  ]);
});

test('a backup brings the game in play up to date, and leaves the player’s own settings', async () => {
  newBrowser();
  const tab = await newTab();
  const session = tab.sudoku();
  session.play(enter(2, 3));
  tab.changeSettings({ theme: 'dark' });
  const saved = await tab.saved();
  Object.assign(saved.games.sudoku[0], { moves: [enter(2, 3), enter(3, 6)], cursor: 2 });
  const imported = await tab.importBackup(JSON.stringify({ ...saved, settings: { theme: 'light', autoScan: true } }));
  expect(imported.value).toEqual({ added: 0, advanced: 1, collections: 0 });
  expect(session.state.value.grid[3]).toBe(6);
  expect(tab.settings.value).toMatchObject({ theme: 'dark', autoScan: true });
});
