/** Makes the calls of a worker's method wait until the returned function is called. */
export async function slow(page, method) {
  await page.evaluate((name) => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      if (message[0].path?.[0] === name) held.push(() => post.apply(this, message));
      else post.apply(this, message);
    };
    window.answer = () => held.splice(0).map((send) => send()).length;
  }, method);
  return () => page.waitForFunction(() => window.answer());
}
