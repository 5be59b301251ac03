export { hintCode, playAll, reviewGame, scanCodes, type Strategy } from '@deduce/engine/mastermind';
