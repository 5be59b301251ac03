export { type Change, changesIn, compare, type Comparison, type Turn, type Unmatched } from './compare.ts';
export { type ChangeFigures, changeFiguresOf, type Figures, figuresOf, tallyOf } from './figures.ts';
export { boardFor, FILE_JOBS, type FileJob, trialsOn } from './files.ts';
export { type Disqualified, measure, type Measurement, SAMPLES, SAMPLES_TO_KEEP, type Timing } from './measure.ts';
export type { Peer } from './peer.ts';
export { ROUND_TRIP, roundTripTrial } from './round-trip.ts';
export { caveatsOf, parseRun, type Run } from './run.ts';
/** @internal */
export { runSchema } from './run.ts';
export { setWorkClock } from './stopwatch.ts';
export type { Contender, Sample, Trial } from './trial.ts';
export { PEER_WORKLOADS, takesPeers, WORKLOADS } from './workloads.ts';
