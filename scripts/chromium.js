import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { pnpm, ROOT } from './workspace.js';

/** The headless shell comes first: it has no windows to draw, and runs the tests in much less time. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) =>
    process.env[name] ? [join(process.env[name], 'Google/Chrome/Application/chrome.exe')] : [],
  ),
];

/**
 * Ubuntu's `chromium-browser` may be a stub that only asks for a snap, so being there is not enough.
 * On Windows `--version` opens a window.
 * @param {string} path
 */
function isBrowser(path) {
  return existsSync(path) && (process.platform === 'win32' || spawnSync(path, ['--version']).status === 0);
}

function findInstalled() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return [...COMMANDS.flatMap((name) => folders.map((folder) => join(folder, name))), ...APPLICATIONS].find(isBrowser);
}

function installWithApt() {
  if (process.getuid?.() !== 0 || spawnSync('apt-get', ['--version']).status !== 0) return undefined;
  console.error(
    "deduce: no Chrome or Chromium found; installing Debian's chromium-headless-shell for the browser tests.",
  );
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync(
    'apt-get',
    ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell', 'fonts-dejavu-core'],
    options,
  );
  return findInstalled();
}

/** @returns {string} where Playwright keeps its own Chromium, downloaded or not */
function playwrightPath() {
  return createRequire(join(ROOT, 'apps/web/package.json'))('@playwright/test').chromium.executablePath();
}

function downloadWithPlaywright() {
  console.error("deduce: no Chrome or Chromium found; downloading Playwright's. Set CHROMIUM_PATH to use your own.");
  pnpm(['--filter=@deduce/web', 'exec', 'playwright', 'install', '--no-shell', 'chromium']);
  return playwrightPath();
}

/** @returns {string} the path of a Chrome or Chromium, which is installed first if there is none */
export function getChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !isBrowser(chosen)) {
    console.error(`deduce: CHROMIUM_PATH is ${chosen}, which is not a browser that runs.`);
    process.exit(2);
  }
  return (
    chosen || findInstalled() || [playwrightPath()].find(isBrowser) || installWithApt() || downloadWithPlaywright()
  );
}
