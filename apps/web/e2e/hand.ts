export async function middleOf(locator) {
  await locator.waitFor();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, on locators or points. The events carry their own clock, so a busy machine changes nothing. */
export async function handOn(page) {
  const browser = await page.context().newCDPSession(page);
  const down = new Map();
  let time = Date.now();
  let lastId = 0;
  const send = (type, touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (time += 20) / 1000 });
  const hand = {
    wait: (milliseconds) => (time += milliseconds),
    /** Puts one more finger down, and gives it. */
    async touch(place) {
      const id = ++lastId;
      down.set(id, { ...('x' in place ? place : await middleOf(place)), id });
      await send('touchStart', [...down.values()]);
      return {
        async slide(right, below = 0) {
          const { x, y } = down.get(id);
          for (const share of [0.25, 0.5, 0.75, 1]) {
            down.set(id, { x: x + right * share, y: y + below * share, id });
            await send('touchMove', [...down.values()]);
          }
        },
        async lift() {
          await send('touchEnd', [down.get(id)]);
          down.delete(id);
        },
      };
    },
    async tap(...places) {
      for (const place of places) await (await hand.touch(place)).lift();
    },
    /** Taps each place in turn, with each finger down before the last one lifts. */
    async roll(...places) {
      let held;
      for (const place of places) {
        const next = await hand.touch(place);
        await held?.lift();
        held = next;
      }
      await held.lift();
    },
    async swipe(place, right, below) {
      const finger = await hand.touch(place);
      await finger.slide(right, below);
      await finger.lift();
    },
  };
  return hand;
}
