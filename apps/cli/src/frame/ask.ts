import { print, printable } from './output.ts';
import { isTerminal, STDIN, STDOUT } from './terminal.ts';

/** Asks for a line, and gives `undefined` at the end of the input. */
export type Ask = (prompt: string) => Promise<string | undefined>;

/** Starts a dialogue. Piped answers are echoed after their prompts, so the output reads as a game at a terminal does. */
export async function startDialogue(): Promise<Ask> {
  const { createInterface } = await import('node:readline');
  const terminal = isTerminal(STDIN) && isTerminal(STDOUT);
  const reader = createInterface({ input: process.stdin, output: terminal ? process.stdout : undefined, terminal });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on('close', () => (isOpen = false));
  return async (prompt) => {
    if (terminal && isOpen) {
      reader.setPrompt(prompt);
      reader.prompt();
    } else await print(prompt);
    const next = await lines.next();
    if (next.done === true || !terminal) await print(`${next.done === true ? '' : printable(next.value)}\n`);
    return next.done === true ? undefined : next.value.trim();
  };
}
