// The general solver, which README.md explains. A caller writes conditions where `makeRoom` says and calls `setUp`.
// Then, for each search, it writes candidates to `START`, calls `start`, and calls `advance` for each solution.
export { advance, guesses, searchEnd, seekNew, SOLUTION, START, start, writeSolution } from './search';
export { makeRoom, setUp } from './set-up';
