import { defineConfig } from '@playwright/test';
import { LAUNCH } from './scripts/chromium.ts';

/** Two checkouts can be tested at once, each on a port of its own. */
const PORT = Number(process.env.TEST_PORT ?? 4317);

/** `npm test` plays the rules of both games. The other screens take minutes, and are `npm run check:chromium`. */
const RULES = /\/(rules|mastermind)\.spec\.ts$/;

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'rules', testMatch: RULES },
    { name: 'screens', testIgnore: RULES },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // No test measures speed, so a busy machine is given time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    // The app is served under a sub-path, as it may be anywhere.
    baseURL: `http://127.0.0.1:${PORT}/some/where/`,
    // Without a GPU, Chromium would emulate one, at more cost than drawing plainly.
    launchOptions: { ...LAUNCH, args: [...LAUNCH.args, '--disable-gpu', '--disable-software-rasterizer'] },
    // A new window costs more than most tests do. Storage, routes and scripts are still cleared between them.
    reuseContext: true,
    // The server would compress every file anew for each test.
    extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
    actionTimeout: 30_000,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base /some/where/`,
    url: `http://127.0.0.1:${PORT}/some/where/`,
  },
});
