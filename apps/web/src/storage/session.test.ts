import { beforeEach, expect, test, vi } from 'vitest';
import { enter, eventually, newBrowser, newTab, PUZZLE, refuse } from './testing/browser.ts';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval'] });
  return () => vi.useRealTimers();
});

const OTHER = `.${PUZZLE.slice(1)}`;
const journal = () => Object.keys(localStorage).filter((key) => key.startsWith('deduce/game:'));
const movesIn = async (tab) => (await tab.saved()).games.sudoku.map(({ moves }) => moves);

async function playing(...moves) {
  newBrowser();
  const tab = await newTab();
  const session = tab.sudoku();
  for (const move of moves) session.play(move);
  return { tab, session };
}

test('a reload straight after a move has it, before the database does', async () => {
  await playing(enter(2, 3));
  expect(await indexedDB.databases()).toEqual([]);
  expect((await newTab()).sudoku().state.value.grid[2]).toBe(3);
});

test('a move reaches the database by itself, and the journal keeps only the game in play', async () => {
  const { tab, session } = await playing(enter(2, 3));
  session.start(tab.beginning(OTHER));
  session.play(enter(0, 1));
  expect(journal()).toHaveLength(2);
  vi.advanceTimersByTime(2000);
  await eventually(() => expect(journal()).toHaveLength(1));
  expect((await tab.transact((records) => records.keys('game:'))).value).toHaveLength(2);
  session.open(tab.beginning());
  await eventually(() => expect(session.state.value.grid[2]).toBe(3));
});

test('storing the journal leaves the history in play as it is, and undoing makes no second copy', async () => {
  const { tab, session } = await playing(enter(2, 3), enter(3, 5));
  const history = session.history.value;
  await tab.storeJournal();
  expect(session.history.value).toBe(history);
  session.step(-2);
  session.play({ digit: 7, cells: [5], type: 'enter' });
  expect(await movesIn(tab)).toEqual([[enter(5, 7)]]);
});

test('a tab that missed what another played loses neither its moves nor the other’s', async () => {
  const { tab: frozen, session: stale } = await playing(enter(2, 3));
  const awake = await newTab();
  const session = awake.sudoku();
  session.play(enter(3, 6));
  session.start(awake.beginning(OTHER));
  await awake.storeJournal();
  stale.play(enter(5, 7));
  expect(await movesIn(frozen)).toEqual([
    [enter(2, 3), enter(5, 7)],
    [enter(2, 3), enter(3, 6)],
  ]);
});

test('a tab that is only behind catches up', async () => {
  const { tab: frozen, session: stale } = await playing(enter(2, 3));
  const awake = await newTab();
  const session = awake.sudoku();
  const { id } = session.game.value;
  session.play(enter(3, 6));
  session.start(awake.beginning(OTHER));
  await awake.storeJournal();
  sessionStorage.setItem('deduce/current:sudoku', id);
  stale.pause(true);
  expect(await movesIn(frozen)).toEqual([[enter(2, 3), enter(3, 6)]]);
  expect(stale.state.value.grid[3]).toBe(6);
});

test.each([
  ['full', () => refuse(IDBObjectStore.prototype, 'put')],
  ['blocked', () => refuse(indexedDB, 'open')],
])('while the database is %s, the journal keeps every game', async (_, block) => {
  const { tab, session } = await playing(enter(2, 3));
  const unblock = block();
  session.start(tab.beginning(OTHER));
  session.play(enter(0, 1));
  expect(await movesIn(tab)).toHaveLength(2);
  expect(journal()).toHaveLength(2);
  unblock();
  expect(await movesIn(await newTab())).toHaveLength(2);
  expect(journal()).toHaveLength(1);
});

test('when the journal is refused the player is told, and the database still gets the moves', async () => {
  const { tab, session } = await playing();
  const makeRoom = refuse(Object.getPrototypeOf(localStorage), 'setItem');
  session.play(enter(2, 3));
  await eventually(() => expect(tab.warnings.value.join()).toContain('not being saved'));
  makeRoom();
  expect(await movesIn(await newTab())).toEqual([[enter(2, 3)]]);
});

test('storing in the background raises no warning, but a backup that lacks the database’s games does', async () => {
  const { tab } = await playing(enter(2, 3));
  await tab.storeJournal();
  localStorage.setItem('deduce/game:sudoku:newer', '{"version":99}');
  refuse(indexedDB, 'open');
  await tab.storeJournal();
  expect(tab.warnings.value).toEqual([]);
  await tab.exportBackup();
  expect(tab.warnings.value.join()).toContain('older games');
});

test('a connection that dies without a word is replaced', async () => {
  const { tab, session } = await playing(enter(2, 3));
  const used = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await tab.storeJournal();
  for (const connection of used.mock.contexts) connection.close();
  used.mockImplementationOnce(() => {
    throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  });
  session.start(tab.beginning(OTHER));
  await tab.storeJournal();
  expect(journal()).toHaveLength(1);
  expect(await tab.fetchCards(tab.kind)).toHaveLength(1);
});

test('a damaged journal entry is set aside, and the game opens as the database has it', async () => {
  const { tab } = await playing(enter(2, 3));
  await tab.storeJournal();
  localStorage.setItem(journal()[0], '{"version":3,');
  const next = await newTab();
  const session = next.sudoku();
  await eventually(() => expect(session.state.value.grid[2]).toBe(3));
  expect(next.warnings.value.join()).toContain('damaged');
  expect(Object.values((await next.saved()).setAside)).toEqual(['{"version":3,']);
});

test.each(['{"version":3,', '{"version":99}'])('the stored game %s is not written over', async (text) => {
  const { tab, session } = await playing(enter(2, 3));
  await tab.transact(({ changes }) => changes.set(`game:sudoku:${session.game.value.id}`, text));
  await tab.storeJournal();
  session.play(enter(3, 6));
  expect(await movesIn(tab)).toEqual([[enter(2, 3), enter(3, 6)]]);
  expect(Object.values((await tab.saved()).setAside)).toEqual([text]);
});

test('a game can be deleted when there is no room, and Undo brings it back into play', async () => {
  const { tab, session } = await playing(enter(2, 3));
  const cards = await tab.fetchCards(tab.kind);
  const makeRoom = refuse(IDBObjectStore.prototype, 'put');
  const undo = await tab.deleteGames(tab.kind, cards);
  expect([await movesIn(tab), session.state.value.grid[2]]).toEqual([[], 0]);
  makeRoom();
  await undo();
  expect([await movesIn(tab), session.state.value.grid[2]]).toEqual([[[enter(2, 3)]], 3]);
});

test('a return from a restart brings its hints back once, and a daily never loses them', async () => {
  const { tab, session } = await playing(enter(2, 3));
  const hints = [];
  session.countHint();
  for (const act of [
    () => session.restart({ type: 'restore' }),
    () => session.keepRestarts(0),
    () => session.step(-1),
  ]) {
    act();
    hints.push(session.game.value.hints);
  }
  expect(hints).toEqual([0, 1, 1]);
  session.start({ ...tab.beginning(), daily: '2027-01-01' });
  session.countHint();
  session.play(enter(2, 3));
  session.restart({ type: 'restore' });
  expect(session.game.value.hints).toBe(1);
});
