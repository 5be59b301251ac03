import { find, press, type Tab } from './tab.ts';

/** A solved grid with its first three cells, 1 9 3, left blank. */
const NEARLY_SOLVED = '...687425462395871578142936237819654619254783854763219781936542925471368346528197';

/** Plays both games by mouse and keys, which takes both workers, saving and the SIMD kernel. */
export async function playBothGames(tab: Tab, url: string): Promise<void> {
  await tab.goto(`${url}#/sudoku?p=${NEARLY_SOLVED}`);
  await press(tab, /^AutoScan/);
  await press(tab, /^row 1, column 2, blank, candidates 9/, '[role=gridcell]');
  await find(tab, '.score', /^2 blank, 0 invalid/);
  await tab.reload();
  await find(tab, '.score', /^2 blank, 0 invalid/);
  await press(tab, /^row 1, column 1, blank/, '[role=gridcell]');
  await tab.keyboard.type('d4');
  await find(tab, '[role=status]', /^4 in row 1, column 2, clashes/);
  await tab.keyboard.type('9d3');
  await find(tab, 'h2', /^You won/);

  await press(tab, /^New game/);
  await press(tab, /^Expert/, 'label');
  await press(tab, /^Play$/);
  await find(tab, '.standing', /^Expert/);
  await press(tab, /^Hint/);
  await find(tab, '[role=status]', /^Look/);

  await tab.goto(`${url}#/mastermind`);
  await find(tab, 'h1', /^Mastermind/);
  await press(tab, /^AutoScan/);
  await find(tab, 'main *', /^10,000 codes left/);
  await tab.keyboard.type('0123\n');
  await find(tab, '[role=status]', /^Round 1, 0 1 2 3: \d in place/);

  await tab.goto(`${url}#/bench`);
  await press(tab, /^Run the benchmark/);
  await find(tab, '.chart .titled', /^SIMD kernel/, 120_000);
}
