import { isOutputClosed, outputStream, print, printable } from './output.ts';
import { isTerminal, STDIN, STDOUT } from './terminal.ts';

/** Asks for a line, and gives `undefined` at the end of the input, or when nobody reads the output. */
export type Ask = (prompt: string) => Promise<string | undefined>;

/** Starts a dialogue. Piped answers are echoed after their prompts, so the output reads as a game at a terminal does. */
export async function startDialogue(): Promise<Ask> {
  const { createInterface } = await import('node:readline');
  const terminal = isTerminal(STDIN) && isTerminal(STDOUT);
  const reader = createInterface({ input: process.stdin, output: terminal ? outputStream() : undefined, terminal });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on('close', () => (isOpen = false));
  return async (prompt) => {
    if (terminal && isOpen) {
      process.stdin.setRawMode(true);
      reader.setPrompt(prompt);
      reader.prompt();
    } else await print(prompt);
    if (isOutputClosed()) return undefined;
    const next = await lines.next();
    // In raw mode Ctrl+C is only a key, which nothing would read while a hint is being worked out.
    if (terminal && isOpen) process.stdin.setRawMode(false);
    if (next.done === true || !terminal) await print(`${next.done === true ? '' : printable(next.value)}\n`);
    return next.done === true ? undefined : next.value.trim();
  };
}
