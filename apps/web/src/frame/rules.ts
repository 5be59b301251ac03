// Classic Sudoku needs none of the other rules, so their code is not in the first script: the build puts this table in
// the place of core's. All code that is fetched on demand waits for it to be filled, and so may meet any puzzle.

export const KINDS = {};

export function hasRules(): boolean {
  return Object.keys(KINDS).length > 0;
}

export async function loadRules(): Promise<void> {
  Object.assign(KINDS, (await import('@deduce/core/sudoku/rules')).KINDS);
}

/** A module that the first script fetches, once the rules have come too. */
export async function withRules<Module>(loading: Promise<Module>): Promise<Module> {
  return (await Promise.all([loading, loadRules()]))[0];
}
