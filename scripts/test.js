// Runs test tasks with a browser at hand. Arguments go to turbo: `npm test -- --filter=@deduce/core`.
import { getChromium } from './chromium.js';
import { install, turbo } from './workspace.js';

install();
process.env.CHROMIUM_PATH = getChromium();
console.error(`deduce: browser tests use ${process.env.CHROMIUM_PATH}`);
turbo(process.argv.slice(2), process.stdout);
