import { noteColours } from './colour.ts';
import { showStatus } from './output.ts';
import { isTerminal, STDERR } from './terminal.ts';

/** A run shorter than this shows no bar. */
const PATIENCE_MS = 500;
const REDRAW_MS = 100;
const BAR_WIDTH = 20;

type Label = string | (() => string);

/** A progress bar on standard error. Off a terminal it does nothing. */
export interface Progress {
  readonly isShown: boolean;
  /** `fraction` is from 0 to 1, or absent when the total is not known. A function is asked at each redraw. */
  update(label: Label, fraction?: number): void;
  /** Removes the bar. */
  stop(): void;
}

/** Starts the clock of a progress bar, which appears once the run has proved to be long. */
export function startProgress(isWanted: boolean = true): Progress {
  if (!isWanted || !isTerminal(STDERR) || process.env.TERM === 'dumb')
    return { isShown: false, update(): void {}, stop(): void {} };
  const started = Date.now();
  let drawn = 0;
  let isStopped = false;
  let latest: { label: Label; fraction?: number } | undefined;
  const draw = (): void => {
    const now = Date.now();
    if (isStopped || latest === undefined || now - started < PATIENCE_MS || now - drawn < REDRAW_MS) return;
    drawn = now;
    const label = typeof latest.label === 'string' ? latest.label : latest.label();
    showStatus(progressLine(label, latest.fraction, (now - started) / 1000, process.stderr.columns || 80));
  };
  const timer = setInterval(draw, REDRAW_MS).unref();
  return {
    isShown: true,
    update(label: Label, fraction?: number): void {
      latest = { label, fraction };
      draw();
    },
    stop(): void {
      clearInterval(timer);
      isStopped = true;
      showStatus('');
    },
  };
}

/** The bar never fills the last column: a line that wraps cannot be erased. */
function progressLine(label: string, fraction: number | undefined, seconds: number, columns: number): string {
  if (!fraction || columns < 2 * BAR_WIDTH) return `${label}, ${duration(seconds)} so far`.slice(0, columns - 1);
  const done = Math.min(fraction, 1);
  const filled = Math.round(done * BAR_WIDTH);
  const bar = noteColours.cyan('█'.repeat(filled)) + noteColours.dim('░'.repeat(BAR_WIDTH - filled));
  const text = ` ${Math.floor(done * 100)}%  ${label}, ${duration((seconds * (1 - done)) / done)} left`;
  return bar + text.slice(0, columns - 1 - BAR_WIDTH);
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
