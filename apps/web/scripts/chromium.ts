/** How tests and measurements start Chromium: the one that `CHROMIUM_PATH` names, with its own traffic off. */
export const LAUNCH = {
  executablePath: process.env.CHROMIUM_PATH,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-first-run',
    '--disable-quic',
  ],
};
