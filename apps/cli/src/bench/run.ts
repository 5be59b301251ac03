import { cpus } from 'node:os';
import {
  caveatsOf,
  changesIn,
  compare,
  type Comparison,
  measure,
  type Measurement,
  PEER_WORKLOADS,
  type Run,
  SAMPLES,
  SAMPLES_TO_KEEP,
  setWorkClock,
  tallyOf,
} from '@deduce/bench';
import manifest from '../../../../package.json' with { type: 'json' };
import { BROKEN, complain, CUT_SHORT, type ExitCode, FAILED, PASSED, UsageError } from '../frame/exit.ts';
import { isOutputClosed, note, print, printable, printJson } from '../frame/output.ts';
import { startProgress } from '../frame/progress.ts';
import { Inputs } from '../sudoku/input/input.ts';
import { turnsAgainst } from './against.ts';
import { readBaseline } from './baseline.ts';
import { buildAt } from './build.ts';
import { builtInJobs, fileJobs, type Job } from './jobs.ts';
import { peerOf } from './peer.ts';
import { comparisonText, measurementText, PEER_NOTE } from './text.ts';

interface BenchOptions {
  files: readonly string[];
  peer: readonly string[];
  only?: string;
  effort: number;
  samples?: number;
  baseline?: string;
  against?: string;
  'max-slowdown'?: number;
  json?: boolean;
}

function checkOptions({ peer, samples, baseline, against, 'max-slowdown': maxSlowdown }: BenchOptions): void {
  if (against !== undefined && baseline !== undefined) throw new UsageError('give --baseline or --against, not both');
  if (against !== undefined && (peer.length > 0 || samples !== undefined))
    throw new UsageError('--against runs two builds alike, and takes neither --peer nor --samples');
  if (maxSlowdown !== undefined && (baseline ?? against) === undefined)
    throw new UsageError('--max-slowdown needs --baseline or --against');
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function thisRun(): Run {
  return {
    version: manifest.version,
    date: new Date().toISOString(),
    platform: `${process.platform} ${process.arch}`,
    cpu: cpus().at(0)?.model.trim() ?? process.arch,
    runtime: `Node ${process.versions.node}`,
    results: [],
  };
}

function heading({ cpu, runtime }: Run, { peer, baseline, against }: BenchOptions): string {
  const machine = `${cpu}, ${runtime}, one core. Median CPU time an item`;
  const peerNote = peer.length > 0 ? PEER_NOTE : '';
  const earlier = baseline ?? against;
  if (earlier === undefined) return `${machine}, rate, and spread.\n${peerNote}\n`;
  return `${machine}: ${printable(earlier)} → this build.
Then the change in time, allowing for the machine's own changes of speed, and the range in which it lies.\n${peerNote}\n`;
}

async function measureJob(job: Job, effort: number, samples: number): Promise<Measurement[]> {
  const results: Measurement[] = [];
  for (const trial of job.trials()) results.push(await measure(trial, effort, samples));
  return results;
}

/** Refuses peers that no job can take, and names the jobs that will run without them. */
function checkPeers(jobs: readonly Job[], only?: string): void {
  const without = [...new Set(jobs.filter(({ hasPeers }) => !hasPeers).map((job) => job.only))].join(', ');
  if (without === '') return;
  if (!jobs.some(({ hasPeers }) => hasPeers))
    throw new UsageError(`${without} cannot be given to a peer. These can: ${PEER_WORKLOADS.join(', ')}`);
  const why = only === undefined ? '; without --only, peers join solve alone' : ', which cannot be given to one';
  note(`warning: no peer runs in ${without}${why}`);
}

/** Sums the comparisons up on standard error. */
function judgeChanges(comparisons: readonly Comparison[], maxSlowdown: number = Infinity): ExitCode {
  const changes = changesIn(comparisons);
  if (changes.length === 0) {
    complain('nothing was timed on both sides, so nothing was compared');
    return BROKEN;
  }
  const over = changes.filter(({ low }) => low > 1 + maxSlowdown / 100).length;
  note(`${tallyOf(changes)}${over > 0 ? `; ${over} slower by more than ${maxSlowdown}%, beyond the noise` : ''}`);
  return over > 0 ? FAILED : PASSED;
}

export async function runBench(options: BenchOptions): Promise<ExitCode> {
  const { files, only, effort, json = false } = options;
  checkOptions(options);
  setWorkClock(cpuSeconds);
  const baseline = options.baseline === undefined ? undefined : await readBaseline(options.baseline);
  const other = options.against === undefined ? undefined : buildAt(options.against);
  const isComparing = (baseline ?? other) !== undefined;
  const samples = options.samples ?? (json || isComparing ? SAMPLES_TO_KEEP : SAMPLES);
  const peers = options.peer.map(peerOf);
  const inputs = files.length > 0 ? new Inputs({ inputs: files }) : undefined;
  const jobs = inputs === undefined ? builtInJobs(only, peers, effort) : await fileJobs(inputs, only ?? 'solve', peers);
  if (peers.length > 0) checkPeers(jobs, only);
  const run = thisRun();
  for (const caveat of baseline === undefined ? [] : caveatsOf(baseline, run)) note(`warning: ${printable(caveat)}`);
  if (!json) await print(heading(run, options));

  const progress = startProgress();
  const comparisons: Comparison[] = [];
  let isBroken = inputs?.isBroken === true;
  for (const [index, job] of jobs.entries()) {
    if (isOutputClosed()) break;
    const showProgress = (): void => progress.update('measuring', index / jobs.length);
    showProgress();
    const turns =
      other === undefined
        ? [{ before: baseline?.results ?? [], after: await measureJob(job, effort, samples) }]
        : turnsAgainst(other, job, effort, showProgress);
    const results = turns[turns.length - 1].after;
    if (results.length === 0) {
      complain(`${job.file?.name} has no puzzle with one solution, so nothing in it can be rated`);
      isBroken = true;
    }
    const compared = compare(turns);
    run.results.push(...results);
    comparisons.push(...compared);
    const texts = results.map((each, at) => (isComparing ? comparisonText(compared[at], each) : measurementText(each)));
    if (!json) await print(texts.join(''));
  }
  progress.stop();
  if (isComparing && isOutputClosed()) return CUT_SHORT;

  if (json) await printJson(isComparing ? { ...run, comparisons } : run);
  const outcome = isComparing ? judgeChanges(comparisons, options['max-slowdown']) : PASSED;
  if (isBroken || outcome === BROKEN) return BROKEN;
  return run.results.some(({ rows }) => rows.some((row) => 'error' in row)) ? FAILED : outcome;
}
