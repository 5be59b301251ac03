import type { Level } from '@deduce/coach';

/** One puzzle of each level, from our generator. The first is the one that a new visitor gets. */
export const EXAMPLES: readonly { level: Level; puzzle: string }[] = [
  { level: 'easy', puzzle: '8.7...2349..5.76.....32...74..8.57.1..5...3..3.87.1..95...84.....49.3..5179...8.3' },
  { level: 'medium', puzzle: '..8...3423..4.5.......3...5...2.39.8..1...2..2.46.9...1...5.......1.4..7562...4..' },
  { level: 'hard', puzzle: '...8....63.9....42467.2.......6...1.7...1...8.5...9.......4.28992....6.56....2...' },
  { level: 'expert', puzzle: '4..1.6.7.....529....6.4.3..2.1.6..4...........6..9.2.5..8.3.1....291.....1.6.5..3' },
  { level: 'diabolical', puzzle: '7.....5...1...47.6.....3.2..3.49.8....91.23....5.68.9..2.5.....6.32...4...1.....3' },
];
