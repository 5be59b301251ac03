import picocolors from 'picocolors';
import { isTerminal, STDERR, STDOUT } from './terminal.ts';

const allowed = !process.env.NO_COLOR && process.env.TERM !== 'dumb';

/** Colours for standard output. They leave text alone off a terminal, and under `NO_COLOR`. */
export const colours = picocolors.createColors(allowed && isTerminal(STDOUT));

/** The same for standard error. */
export const noteColours = picocolors.createColors(allowed && isTerminal(STDERR));
