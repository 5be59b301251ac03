import { readFileSync } from 'node:fs';
import { expect, SOLVED } from './app.ts';

/** What a release wrote. These files must never be changed: every later version has to open them. */
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');

/** `SOLVED`, with r1c1 left to fill. */
export const NEARLY = `.${SOLVED.slice(1)}`;

export const importBackup = (page, text) =>
  page
    .getByLabel('Import a backup')
    .setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer: Buffer.from(text) });

export async function exportBackup({ page, button }) {
  await page.goto('#/games');
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export a backup').click()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

/** Puts texts in `localStorage` from a page of the same site that is not the app, as an earlier visit or another tab would. */
export async function store(page, texts) {
  await page.goto('LICENSES.txt');
  await page.evaluate((all) => Object.entries(all).forEach((each) => localStorage.setItem(...each)), texts);
}

export const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage));

/** The rows of saved games, under Your games. */
export const savedRows = (page, kind = 'Sudoku') =>
  page
    .getByRole('region', { name: kind })
    .getByRole('list', { name: /In progress|Finished/ })
    .getByRole('listitem');

/** Has IndexedDB refuse every write, as it does when the disk is full. */
export function refuseWrites() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
}

/** Fills every blank from a solution. */
export async function finish(app, solution = SOLVED) {
  for (const [cell, value] of [...(await app.values())].entries()) {
    if (value === '.') await app.type(Math.floor(cell / 9) + 1, (cell % 9) + 1, solution[cell]);
  }
  await expect(app.page.getByRole('heading', { name: 'You won' })).toBeVisible();
}
