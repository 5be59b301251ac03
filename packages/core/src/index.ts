export { currentState, type History, play, replay, type Rules, seek } from './history.ts';
export { freshSeed, Random } from './random.ts';
export { failure, type Result, success } from './result.ts';
