// What `board/setters.ts` fetches.
export { shapesOf, sightOf } from '@deduce/core/sudoku';
