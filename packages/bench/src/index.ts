export { type Figures, figuresOf } from './figures.ts';
export { type Disqualified, measure, type Measurement, type Timing } from './measure.ts';
export type { Peer } from './peer.ts';
export { roundTripTrial } from './round-trip.ts';
export { setWorkClock } from './stopwatch.ts';
export type { Contender, Sample, Trial } from './trial.ts';
export { trialsOn, WORKLOADS } from './workloads.ts';
