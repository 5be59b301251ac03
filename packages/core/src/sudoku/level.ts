/** The levels, easiest first. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'diabolical'] as const;

/** One of `LEVELS`. */
export type Level = (typeof LEVELS)[number];
