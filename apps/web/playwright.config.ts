import { defineConfig } from '@playwright/test';
import { LAUNCH } from './scripts/chromium.ts';

/** Two checkouts can be tested at once, each on a port of its own. */
const PORT = Number(process.env.TEST_PORT ?? 4317);

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  // The app is served under a sub-path, as it may be anywhere.
  use: { baseURL: `http://127.0.0.1:${PORT}/some/where/`, launchOptions: LAUNCH, serviceWorkers: 'block' },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base /some/where/`,
    url: `http://127.0.0.1:${PORT}/some/where/`,
  },
});
