export {
  type Clue,
  type Code,
  DEFAULT_SETTINGS,
  type Feedback,
  parseCode,
  randomCode,
  rules,
  score,
  type Settings,
  type Size,
} from '@deduce/core/mastermind';
