export { bestSolver, judge, redundantClues } from './best-solver.ts';
export { canon } from './canon.ts';
export { generate, type GenerateOptions } from './generate.ts';
export { plainSolver } from './plain-solver.ts';
export { createScan, type Scan, scan } from './scan.ts';
export { simdSolver } from './simd-solver.ts';
export { type BatchVerdicts, type Solver, STATUSES } from './solver.ts';
export { SYMMETRIES, type Symmetry } from './symmetry.ts';
