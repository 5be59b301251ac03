export { currentState, type History, play, replay, type Rules, seek } from './history.ts';
export { Random } from './random.ts';
export { freshSeed } from './seed.ts';
export { failure, type Result, success, valueOf } from './result.ts';
export { suggestion, wrongChoice } from './suggestion.ts';
export { capitalised, counted, grouped } from './words.ts';
