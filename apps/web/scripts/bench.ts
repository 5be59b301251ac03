// `npm run bench:browsers` runs `#/bench` in Chromium and Firefox, and times AutoScan from a click to its candidates.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { find, press } from './tab.ts';
import { visit } from './visit.ts';

const CLICKS = 1000;

/** Runs in the page: the milliseconds from each click until a peer's candidates have changed and been laid out. */
const TIME_CLICKS = `(async () => {
  // A blank cell, and one in its row that has all of its candidates and so changes with every click.
  const blanks = [...document.querySelectorAll('[role=gridcell][aria-label*=candidates]')];
  const digits = (each) => each.ariaLabel.split('candidates ')[1].split(' ');
  const covers = (one, other) => one !== other && one.parentNode === other.parentNode && digits(other).length > 1 && digits(other).every((digit) => digits(one).includes(digit));
  const cell = blanks.find((each) => blanks.some((other) => covers(other, each)));
  const peer = blanks.find((other) => covers(other, cell));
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

async function timeClicksOn(page: Page, what: string, url: string): Promise<void> {
  await page.goto('about:blank');
  await page.goto(url);
  if ((await page.$('[role=switch][aria-checked=true]')) === null) await press(page, /^AutoScan/);
  await find(page, '[role=gridcell]', /candidates/);
  // The message that comlink would send, for puzzles that take many minutes.
  const job = {
    id: 'busy',
    type: 'APPLY',
    path: ['generateBatch'],
    argumentList: ['busy', 0, 999, { technique: 'hidden-quad' }].map((value) => ({ type: 'RAW', value })),
  };
  const script = page.workers()[0].url();
  await page.evaluate(
    `(window.busy = new Worker('${script}', { type: 'module' })).postMessage(${JSON.stringify(job)})`,
  );
  await page.evaluate(`window.busy.onmessage = window.busy.onerror = () => (window.busy = undefined)`);
  await sleep(1000);
  const times = (await page.evaluate(TIME_CLICKS)) as number[];
  if (await page.evaluate('window.busy === undefined')) throw new Error('the worker did not go on generating');
  console.log(
    `Click to candidates on ${what}, while generating: median ${times[CLICKS / 2].toFixed(1)} ms, 99th percentile ${times[CLICKS * 0.99].toFixed(1)} ms`,
  );
}

async function timeClicks(page: Page, url: string): Promise<void> {
  await timeClicksOn(page, 'the first puzzle', url);
  // An almost empty board has the most candidates to redraw.
  await timeClicksOn(page, 'an almost empty board', `${url}#/sudoku?p=${'1'.padStart(81, '0')}`);
}

// With `clicks` as its argument, it times only those.
const onlyClicks = process.argv[2] === 'clicks';
if (onlyClicks) await visit('chrome', timeClicks);

for (const name of onlyClicks ? [] : (['chrome', 'firefox'] as const)) {
  await visit(name, async (page, url) => {
    await page.goto(`${url}#/bench`);
    await press(page, /^Run the benchmark/);
    await find(page, '[role=status]', /finished/, 600_000);
    const lines = await page.$$eval('.chart :is(h3, .titled, p)', (parts) =>
      parts.map((part) => (part as HTMLElement).innerText.replace('\n', ': ')),
    );
    console.log(lines.join('\n'));
    if (name === 'chrome') await timeClicks(page, url);
  });
}
