import { cpus } from 'node:os';
import { basename } from 'node:path';
import {
  figuresOf,
  measure,
  type Measurement,
  type Peer,
  roundTripTrial,
  setWorkClock,
  type Trial,
  trialsOn,
  WORKLOADS,
} from '@deduce/bench';
import { type Grid, isClassic, variantName } from '@deduce/core/sudoku';
import { entryAt } from '@deduce/formats';
import { colours } from '../frame/colour.ts';
import { BROKEN, type ExitCode, FAILED, PASSED, UsageError } from '../frame/exit.ts';
import { isOutputClosed, note, print, printable, printJson } from '../frame/output.ts';
import { startProgress } from '../frame/progress.ts';
import { wrongChoice } from '../frame/suggestion.ts';
import { startThread } from '../frame/thread.ts';
import { Inputs } from '../sudoku/input.ts';
import { peerOf } from './peer.ts';

interface BenchOptions {
  files: readonly string[];
  peer: readonly string[];
  only?: string;
  effort: number;
  json?: boolean;
}

function builtIn(only: string | undefined, peers: Peer[], effort: number): (() => Trial[])[] {
  const roundTrip = (): Trial => {
    const thread = startThread();
    return roundTripTrial((grid) => thread.run((api) => api.scan(grid)));
  };
  const all = Object.entries<(peers: Peer[], effort: number) => Trial>({ ...WORKLOADS, worker: roundTrip });
  const chosen = all.filter(([id]) => only === undefined || id === only || id.startsWith(`${only}/`));
  if (chosen.length === 0)
    throw new UsageError(
      wrongChoice(
        '--only',
        only ?? '',
        all.map(([id]) => id),
      ),
    );
  return chosen.map(([id, make]) => () => [make(only !== undefined || id.startsWith('solve/') ? peers : [], effort)]);
}

async function onFiles(inputs: Inputs, only: string | undefined, peers: Peer[]): Promise<(() => Trial[])[]> {
  const job = only ?? 'solve';
  if (job !== 'solve' && job !== 'sparse' && job !== 'rate')
    throw new UsageError(`with files, ${wrongChoice('--only', job, ['solve', 'sparse', 'rate'])}`);
  const files = new Map<string, Grid[]>();
  for await (const { source, batch } of inputs.batches()) {
    for (let index = 0; index < batch.count; index++) {
      const entry = entryAt(batch, index);
      const leaveOut = (why: string): void => note(`${printable(source)}:${entry.line}: left out: ${why}`);
      if (entry.status !== 'read') leaveOut(entry.message);
      else if (entry.position.variant !== undefined && !isClassic(entry.position.variant))
        leaveOut(`it is ${variantName(entry.position.variant)}, and only classic puzzles are timed from a file`);
      else if (files.get(source)?.push(entry.position.givens) === undefined) files.set(source, [entry.position.givens]);
    }
  }
  inputs.isBroken ||= files.size === 0;
  return [...files].map(
    ([source, puzzles]) =>
      () =>
        trialsOn(basename(source), puzzles, job, peers),
  );
}

function measurementText(measurement: Measurement): string {
  const lines = measurement.rows.map((row) => {
    const name = `  ${printable(row.name).padEnd(20)}`;
    if ('error' in row) return `${name}${colours.red(printable(row.error))}`;
    const { time, rate, spread, comparison } = figuresOf(row, measurement);
    return `${name}${time.padStart(9)}${`${rate}/s`.padStart(15)}${spread.padStart(8)}  ${comparison}${row.checked ? '' : ' (answers not checked)'}`.trimEnd();
  });
  return `${colours.bold(printable(measurement.title))}\n${lines.join('\n')}\n`;
}

export async function runBench({ files, peer, only, effort, json }: BenchOptions): Promise<ExitCode> {
  setWorkClock(() => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  });
  const peers = peer.map(peerOf);
  const inputs = files.length > 0 ? new Inputs({ inputs: files }) : undefined;
  const makers = inputs === undefined ? builtIn(only, peers, effort) : await onFiles(inputs, only, peers);
  const machine = { cpu: cpus().at(0)?.model.trim() ?? process.arch, runtime: `Node ${process.versions.node}` };
  if (json !== true)
    await print(`${machine.cpu}, ${machine.runtime}, one core. Median CPU time an item, rate, and spread.\n\n`);
  const progress = startProgress();
  const results: Measurement[] = [];
  for (const [index, make] of makers.entries()) {
    if (isOutputClosed()) break;
    progress.update('measuring', index / makers.length);
    for (const trial of make()) {
      results.push(await measure(trial, effort));
      if (json !== true) await print(measurementText(results[results.length - 1]));
    }
  }
  progress.stop();
  if (json === true) await printJson({ ...machine, results });
  if (inputs?.isBroken === true) return BROKEN;
  return results.some(({ rows }) => rows.some((row) => 'error' in row)) ? FAILED : PASSED;
}
