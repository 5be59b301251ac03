export { currentState, type History, play, Random, replay, type Result, type Rules, seek } from '@deduce/core';
