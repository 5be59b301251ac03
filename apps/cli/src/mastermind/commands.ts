import type { Group } from '../frame/command.ts';
import { breakCode } from './break.ts';
import { hint } from './hint.ts';
import { play } from './play.ts';
import { review } from './review.ts';
import { scan } from './scan.ts';
import { score } from './score.ts';
import { strategy } from './strategy.ts';

export const mastermind: Group = {
  name: 'mastermind',
  summary: 'Play Mastermind, scan clues, and compare strategies',
  examples: [['play', 'Four digits in ten rounds']],
  commands: [play, score, scan, hint, breakCode, review, strategy],
};
