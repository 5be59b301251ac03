export { type TechniqueInfo, TECHNIQUES } from './catalogue.ts';
export { describe, type Description } from './describe.ts';
export { allSteps, canBeSolved, explain, type Hint, hint } from './hint.ts';
export { type Level, LEVELS } from './level.ts';
export { rate, rateInSteps, rateUpTo, type Rating, type RatingProgress } from './rate.ts';
export type { Claim, Statement } from './statement.ts';
export type { Link, Step, TechniqueId } from './step.ts';
export { checkOrder, generateToOrder, type Order } from './order.ts';
export { type Lesson, lesson } from './lesson.ts';
