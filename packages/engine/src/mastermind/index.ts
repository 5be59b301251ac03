export { type CodeHint, hintCode, type Limits } from './hint.ts';
export { reviewGame, type RoundReview } from './review.ts';
export { type CodeScan, scanCodes } from './scan.ts';
export { playAll, type PlayOptions, STRATEGIES, type Strategy, type StrategyReport } from './strategy.ts';
