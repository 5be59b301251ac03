export { type TechniqueInfo, TECHNIQUES, VARIANT_TECHNIQUES } from './techniques/catalogue.ts';
export { describe, type Description } from './words/describe.ts';
export { type Answer, judgeAnswer, type Judgement } from './hints/answer.ts';
export { drill, DRILLS } from './hints/drill.ts';
export { explain, needsForcingChain } from './hints/explain.ts';
export { allSteps, type Hint, hint, type NotedPosition } from './hints/hint.ts';
export { type Logic, logicOf, usageOf } from './hints/logic.ts';
export { techniquesFor } from './hints/teaching.ts';
export { canBeSolved, verdictOn } from './hints/solvable.ts';
export { type Level, LEVELS } from './rating/level.ts';
export {
  QUICK_CEILING,
  rate,
  rateInSteps,
  rateUnique,
  rateUpTo,
  type Rating,
  type RatingProgress,
} from './rating/rate.ts';
export type { Claim, Link, Statement } from './words/statement.ts';
export type { Step, TechniqueId } from './techniques/step.ts';
export { checkOrder } from './generate/check-order.ts';
export { generate, generateDaily, generateToOrder } from './generate/generate.ts';
export type { Order } from './generate/order.ts';
export { levelsOf } from './generate/order-variant.ts';
export { type Lesson, lesson } from './hints/lesson.ts';
export { anotherLesson } from './hints/another.ts';
