export { type Clue, describeRounds, fits, makeClue, parseClue, roundsAgainst } from './clue.ts';
export { checkCode, type Code, makeCode, parseCode, randomCode } from './code.ts';
export { checkFeedback, describeFeedback, type Feedback, parseFeedback, score } from './feedback.ts';
export {
  aroundHeld,
  type Draft,
  hasGivenUp,
  heldDigits,
  isCrossed,
  type Move,
  rules,
  type Setup,
  type State,
} from './game.ts';
export {
  checkSettings,
  codeCount,
  DEFAULT_SETTINGS,
  describeSize,
  LIMITS,
  type Settings,
  type Size,
} from './settings.ts';
