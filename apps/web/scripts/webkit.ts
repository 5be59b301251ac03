// The smoke test in WebKit, the engine of Safari. It needs a display, such as that of `xvfb-run`.
import assert from 'node:assert/strict';
import { playBothGames } from './smoke.ts';
import { visitInWebKit } from './webdriver.ts';

await visitInWebKit(async (tab, url) => {
  await playBothGames(tab, url);
  assert.deepEqual(await tab.errors(), []);
  console.log('WebKit plays both games, saves them, and runs the SIMD kernel.');
});
