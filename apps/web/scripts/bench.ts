// `npm run bench:browsers` runs `#/bench` in Chromium and Firefox, and times AutoScan from a click to its candidates.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, WebWorker } from 'puppeteer-core';
import { find, press, visit } from './visit.ts';

const CLICKS = 1000;

/** Runs in the page: the milliseconds from each click until a peer's candidates have changed and been laid out. */
const TIME_CLICKS = `(async () => {
  const [cell, peer] = document.querySelectorAll('[role=gridcell]');
  const times = [];
  for (let click = 0; click < ${CLICKS}; click++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(peer, { attributeFilter: ['aria-label'] });
      cell.click();
    });
    peer.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
})()`;

/** Of the two workers, the one that has loaded the coach as well. */
async function jobWorkerOf(page: Page): Promise<WebWorker> {
  await press(page, /^Hint/);
  await find(page, 'section', /^Hint/);
  await page.keyboard.press('Escape');
  const workers = page.workers();
  const loads = await Promise.all(
    workers.map((worker) => worker.evaluate(() => performance.getEntriesByType('resource').length)),
  );
  if (workers.length !== 2 || loads[0] === loads[1]) throw new Error('expected a scan worker and a job worker');
  return workers[loads.indexOf(Math.max(...loads))];
}

async function timeClicks(page: Page, url: string): Promise<void> {
  // An almost empty board has the most candidates to redraw.
  await page.goto('about:blank');
  await page.goto(`${url}#/sudoku?p=${'1'.padStart(81, '0')}`);
  await press(page, /^AutoScan/);
  await find(page, '[role=gridcell]', /candidates/);
  const busy = await jobWorkerOf(page);
  // The message that comlink would send, for puzzles that take many minutes.
  const job = {
    id: 'busy',
    type: 'APPLY',
    path: ['generateBatch'],
    argumentList: ['busy', 0, 999, { technique: 'hidden-quad' }].map((value) => ({ type: 'RAW', value })),
  };

  await busy.evaluate((data) => void setTimeout(() => dispatchEvent(new MessageEvent('message', { data })), 100), job);
  await sleep(500);
  const times = (await page.evaluate(TIME_CLICKS)) as number[];
  console.log(
    `Click to candidates, while generating: median ${times[CLICKS / 2].toFixed(1)} ms, 99th percentile ${times[CLICKS * 0.99].toFixed(1)} ms`,
  );
}

for (const name of ['chrome', 'firefox'] as const) {
  await visit(name, async (page, url) => {
    await page.goto(`${url}#/bench`);
    await press(page, /^Run the benchmark/);
    await find(page, '[role=status]', /finished/, 600_000);
    const lines = await page.$$eval('.chart :is(h2, .titled, p)', (parts) =>
      parts.map((part) => (part as HTMLElement).innerText.replace('\n', ': ')),
    );
    console.log(lines.join('\n'));
    if (name === 'chrome') await timeClicks(page, url);
  });
}
