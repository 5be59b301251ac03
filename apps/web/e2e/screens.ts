export const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [640, 360],
  [1280, 720],
];

/** The boxes that must never move, and the size of the page. */
export async function boxes(page) {
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  return page.evaluate(() => [
    ...[...document.querySelectorAll('.masthead, .board, .code-board, .keypad, .keypad button, .tools')].map(
      (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x, y, width, height].map(Math.round).join();
      },
    ),
    `${document.documentElement.scrollWidth}x${document.documentElement.scrollHeight}`,
  ]);
}

/** The words and buttons that run off the screen, or are cut short. */
export function cutOff(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('.masthead :is(a, button), .status :is(button, .standing > *), .dock button')]
      .filter((element) => {
        const { left, right, bottom } = element.getBoundingClientRect();
        const isCut = element.matches('.standing > *') && element.scrollWidth > element.clientWidth;
        return isCut || left < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map(({ outerHTML }) => outerHTML),
  );
}

export const enlarge = (page, size) => page.evaluate((to) => (document.documentElement.style.fontSize = to), size);

/** The keys that are under 44 px either way, and any that lie over the board. */
export function smallKeys(page) {
  return page.evaluate(() => {
    const board = document.querySelector('.field').getBoundingClientRect();
    return [...document.querySelectorAll('.controls button')]
      .filter((key) => key.checkVisibility())
      .filter((key) => {
        const { width, height, top, left } = key.getBoundingClientRect();
        return Math.min(width, height) < 44 || (top < board.bottom && left < board.right);
      })
      .map(({ textContent }) => textContent);
  });
}
