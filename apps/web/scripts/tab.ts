import { setTimeout as sleep } from 'node:timers/promises';

/** The little that the scripts need of a browser's tab. Puppeteer's `Page` is one. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  mouse: { click(x: number, y: number): Promise<unknown> };
  /** A line break is Enter. */
  keyboard: { type(text: string): Promise<unknown> };
}

/** Waits for the first element of a kind whose label or text matches, scrolls to it, and gives its middle once it is still. */
export async function find(
  tab: Tab,
  selector: string,
  pattern: RegExp,
  timeout: number = 30_000,
): Promise<[number, number]> {
  const middle = `[...document.querySelectorAll(${JSON.stringify(selector)})]
    .filter((element) => element.getClientRects().length > 0)
    .filter((element) => ${String(pattern)}.test(element.getAttribute('aria-label') ?? element.textContent.trim()))
    .slice(0, 1)
    .map((element) => (element.scrollIntoView({ block: 'nearest' }), element.getBoundingClientRect()))
    .flatMap(({ x, y, width, height }) => [Math.round(x + width / 2), Math.round(y + height / 2)])`;
  let last = '';
  for (const end = Date.now() + timeout; Date.now() < end; await sleep(100)) {
    const point = (await tab.evaluate(middle)) as [number, number] | [];
    if (point.length === 2 && String(point) === last) return point;
    last = String(point);
  }
  throw new Error(`no ${selector} came to match ${String(pattern)}`);
}

/** Clicks the first button, or other kind of element, whose label or text matches. */
export async function press(tab: Tab, name: RegExp, selector: string = 'button'): Promise<void> {
  await tab.mouse.click(...(await find(tab, selector, name)));
}
