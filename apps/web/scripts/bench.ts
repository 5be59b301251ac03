// `npm run bench:browsers` runs `#/bench` in Chromium and Firefox, and times AutoScan from a click to its candidates.
import type { Page } from 'puppeteer-core';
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

async function timeClicks(page: Page, url: string): Promise<void> {
  // An almost empty board has the most candidates to redraw.
  await page.goto(`${url}#/sudoku?p=${'1'.padStart(81, '0')}`);
  await press(page, /^AutoScan/);
  await find(page, '[role=gridcell]', /candidates/);
  const busy = page.workers().at(-1);
  // The job worker is started second. It is sent the message that comlink would send, for a puzzle that takes minutes.
  const job = {
    id: 'busy',
    type: 'APPLY',
    path: ['generateBatch'],
    argumentList: ['busy', 0, 999, { technique: 'hidden-quad' }].map((value) => ({ type: 'RAW', value })),
  };
  if (page.workers().length !== 2) throw new Error('expected a scan worker and a job worker');
  await busy?.evaluate((data) => void setTimeout(() => dispatchEvent(new MessageEvent('message', { data }))), job);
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
