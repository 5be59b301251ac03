import { defineConfig } from 'vitest/config';

/** For every package. Test files share their modules: loading the engine again for each costs more than the tests do. */
export default defineConfig({
  test: { pool: 'threads', isolate: false, restoreMocks: true, unstubGlobals: true, testTimeout: 60_000 },
});
