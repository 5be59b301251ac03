// What `extras.ts` fetches.
export { drawnOn, shapesOf, sightOf } from '@deduce/core/sudoku';
