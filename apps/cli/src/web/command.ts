import { defineCommand } from '../frame/command.ts';
import { switchOption, wholeNumberOption, withDefault } from '../frame/options.ts';
import { note, print } from '../frame/output.ts';
import { isTerminal, STDOUT } from '../frame/terminal.ts';

export const web = defineCommand({
  name: 'web',
  summary: 'Serve the games to your browser',
  examples: [['--port 8080 --no-open', 'Serve at http://127.0.0.1:8080/']],
  options: () => ({
    port: wholeNumberOption('The port; 0 for any free one. By default 4981, if free', 0, 65535),
    open: withDefault(switchOption('Open the browser; --no-open does not'), true),
  }),
  async run({ port, open }) {
    const { serve } = await import('./server.ts');
    const address = await serve(port);
    await print(`${address}\n`);
    note('Deduce is served at that address. Press Ctrl+C to stop.');
    if (open && isTerminal(STDOUT)) (await import('./browser.ts')).openBrowser(address);
    return new Promise(() => {});
  },
});
