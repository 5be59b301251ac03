import { defineCommand } from '../frame/command.ts';
import { wholeNumberOption } from '../frame/options.ts';
import { note, print } from '../frame/output.ts';
import { isTerminal, STDOUT } from '../frame/terminal.ts';

export const web = defineCommand({
  usage: 'web',
  summary: 'Serve the games to your browser',
  examples: [['--port 8080 --no-open', 'Serve at http://127.0.0.1:8080/']],
  options: (parser) =>
    parser
      .option('port', wholeNumberOption('port', 'The port; 0 for any free one. By default 4981, if free', 0, 65535))
      .option('open', { type: 'boolean', default: true, describe: 'Open the browser; --no-open does not' }),
  async run({ port, open }) {
    const { serve } = await import('./server.ts');
    const address = await serve(port);
    await print(`${address}\n`);
    note('Deduce is served at that address. Press Ctrl+C to stop.');
    if (open && isTerminal(STDOUT)) (await import('./browser.ts')).openBrowser(address);
    return new Promise(() => {});
  },
});
