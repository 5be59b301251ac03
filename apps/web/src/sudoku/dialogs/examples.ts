import type { Level } from '@deduce/coach';
import { FIRST_PUZZLE } from '../play/game.ts';

export interface Example {
  name: string;
  about: string;
  level?: Level;
  setup: string;
}

/** One classic puzzle of each level, from our generator. */
export const CLASSIC_EXAMPLES: readonly Example[] = [
  { name: 'Easy', about: 'One place for a digit', level: 'easy', setup: FIRST_PUZZLE },
  {
    name: 'Medium',
    about: 'One digit for a cell',
    level: 'medium',
    setup: '..8...3423..4.5.......3...5...2.39.8..1...2..2.46.9...1...5.......1.4..7562...4..',
  },
  {
    name: 'Hard',
    about: 'Pairs and locked digits',
    level: 'hard',
    setup: '...8....63.9....42467.2.......6...1.7...1...8.5...9.......4.28992....6.56....2...',
  },
  {
    name: 'Expert',
    about: 'Fish and wings',
    level: 'expert',
    setup: '4..1.6.7.....529....6.4.3..2.1.6..4...........6..9.2.5..8.3.1....291.....1.6.5..3',
  },
  {
    name: 'Diabolical',
    about: 'Chains',
    level: 'diabolical',
    setup: '7.....5...1...47.6.....3.2..3.49.8....91.23....5.68.9..2.5.....6.32...4...1.....3',
  },
];
