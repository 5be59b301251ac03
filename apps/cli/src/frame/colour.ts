import { styleText } from 'node:util';
import { isTerminal, STDERR, STDOUT } from './terminal.ts';

const STYLES = ['bold', 'dim', 'red', 'green', 'yellow', 'cyan'] as const;

type Colours = Record<(typeof STYLES)[number], (text: string) => string>;

function coloursFor(descriptor: typeof STDOUT | typeof STDERR): Colours {
  const isOn = !process.env.NO_COLOR && process.env.TERM !== 'dumb' && isTerminal(descriptor);
  return Object.fromEntries(
    STYLES.map((style) => [style, isOn ? (text: string) => styleText(style, text, { validateStream: false }) : String]),
  ) as Colours;
}

/** Colours for standard output. They leave text alone off a terminal, and under `NO_COLOR`. */
export const colours = coloursFor(STDOUT);

/** The same for standard error. */
export const noteColours = coloursFor(STDERR);
