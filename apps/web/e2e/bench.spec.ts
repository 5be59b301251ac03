import { readFileSync } from 'node:fs';
import { A, B, expect, test } from './app.ts';
import { expectAccessible } from './axe.ts';

const pick = (page, label, name, text) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a finished run outlasts a cancelled one and a reload, and is downloaded', async ({ app, page }) => {
  const finished = page.getByRole('region', { name: 'Finished runs' });
  await page.goto('#/bench');
  await pick(page, 'Use my puzzles…', 'mine.txt', `${A}\n${B}\n`);
  await expect(page.getByText('mine.txt: 2 puzzles')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Solve' }).uncheck();
  await expect(app.button('Run the benchmark')).toBeDisabled();
  await page.getByRole('checkbox', { name: 'Count' }).check();
  await app.button('Run the benchmark').click();
  await expect(finished).toContainText(/Count solutions.*mine\.txtSIMD kernel [\d,]+\/s/);
  await expect(page.locator('.bar')).toHaveCount(0);

  await app.button('Use the built-in ones').click();
  await app.button('Run the benchmark').click();
  await expect(page.getByRole('region', { name: 'Running' })).toContainText('bitmask engine');
  await app.button('Cancel').click();
  await expect(page.getByText('That run was cancelled').first()).toBeVisible();
  await expect(page.locator('.chart h3')).toHaveText([/mine\.txt/]);

  await app.button('Run the benchmark').click();
  await page.evaluate(() => (location.hash = '#/'));
  await expect(page.locator('.toast')).toContainText('Leaving the page cancelled the benchmark.');
  await app.button('Go back').click();
  await expect(page.getByText('That run was cancelled').first()).toBeVisible();

  await page.reload();
  await expect(page.getByLabel('Show').getByRole('option')).toHaveText([/^mine\.txt · Count · /]);
  const [file] = await Promise.all([page.waitForEvent('download'), app.button('Download JSON').click()]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8'))).toMatchObject({
    version: expect.any(String),
    runtime: expect.stringMatching(/^Chrome \d+$/),
    results: [{ id: 'count/mine.txt', rows: [{ checked: true }] }],
  });
});

test('runs of the command are opened and compared', async ({ app, page }) => {
  const row = (name, median) => ({
    name,
    median,
    min: median,
    max: median,
    samples: 15,
    reference: { seconds: 1, noise: 0.01 },
  });
  const runOn = (cpu, median) =>
    JSON.stringify({
      cpu,
      runtime: 'Node 20',
      results: [{ id: 'mastermind/hint', title: '<b>Hint</b>', rows: [row('4x10', median), row('5x8', 0.01)] }],
    });
  await page.goto('#/bench');
  await pick(page, 'Open JSON…', 'bad.json', '{"results":[{}]}');
  await expect(page.getByRole('alert')).toHaveText('bad.json could not be opened: it is damaged (at results.0.id).');
  await pick(page, 'Open JSON…', 'old.json', runOn('Z80', 0.001));
  await expect(app.said).toHaveText('Opened old.json.');
  await pick(page, 'Open JSON…', 'new.json', runOn('6502', 0.0013));
  await page.getByLabel('Compare with').selectOption('old.json · Mastermind · Node 20');
  await expect(page.locator('.change')).toHaveText([
    /^slower \+30% \(\+22% to \+38%\); \+30% as measured/,
    /^the same 0%/,
  ]);
  await expect(page.getByText('another CPU (Z80, not 6502)')).toBeVisible();
  await expect(page.getByRole('region', { name: '<b>Hint</b>' })).toContainText('4x10 is a code of 4 digits');
  await expect(page.locator('.bar')).toHaveCount(2);
  await expectAccessible(page);

  await app.button('Delete').click();
  await expect(page.getByLabel('Show').getByRole('option')).toHaveText([/^old/]);
  await app.button('Undo').click();
  await expect(page.getByLabel('Show').getByRole('option')).toHaveText([/^new/, /^old/]);

  for (let more = 3; more <= 21; more++) {
    await pick(page, 'Open JSON…', `${more}.json`, runOn('Z80', 0.001));
    await expect(app.said).toHaveText(`Opened ${more}.json.`);
  }
  await expect(page.getByText('the oldest has gone: old.json')).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent('download'), app.button('Download it').click()]);
  expect(file.suggestedFilename()).toBe('old.json');
});
