import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { launch, type Page } from 'puppeteer-core';
import { preview } from 'vite';
import { LAUNCH } from './chromium.ts';

const COMMANDS = { chrome: 'chromium || command -v google-chrome', firefox: 'firefox-esr || command -v firefox' };

/** Serves the built app for as long as `use` needs its address. */
export async function serving(use: (url: string) => Promise<void>): Promise<void> {
  const server = await preview({ root: join(import.meta.dirname, '..'), preview: { host: '127.0.0.1', port: 0 } });
  try {
    await use(server.resolvedUrls?.local[0] ?? '');
  } finally {
    await server.close();
  }
}

/** Serves the built app, and hands a page of a browser to `use`, with the app's address. */
export async function visit(
  name: 'chrome' | 'firefox',
  use: (page: Page, url: string) => Promise<void>,
): Promise<void> {
  const chosen = name === 'chrome' ? LAUNCH.executablePath : process.env.FIREFOX_PATH;
  const executablePath = chosen ?? execSync(`command -v ${COMMANDS[name]}`, { encoding: 'utf8' }).trim();
  // Chromium's sandbox refuses to run as root, which is how containers run it.
  const args = name === 'chrome' ? [...LAUNCH.args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])] : [];
  const browser = await launch({ browser: name, executablePath, args, protocolTimeout: 600_000 });
  try {
    console.log(await browser.version());
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    await serving((url) => use(page, url));
  } finally {
    await browser.close();
  }
}
