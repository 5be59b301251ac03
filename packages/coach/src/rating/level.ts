import { type Level, LEVELS } from '@deduce/core/sudoku';

export { type Level, LEVELS };

/** The highest rating of each level. Diabolical has none, but a generated puzzle stops short of forcing chains. */
export const CEILINGS: Readonly<Record<Level, number>> = {
  easy: 1.2,
  medium: 2.3,
  hard: 3.4,
  expert: 4.9,
  diabolical: 7.3,
};

/** The level of a rating. */
export function levelOf(rating: number): Level {
  return LEVELS.find((level) => rating <= CEILINGS[level]) ?? 'diabolical';
}

/** The lowest level that has a rating above this one. */
export function levelAbove(rating: number): Level {
  return levelOf((Math.floor(rating * 10) + 1) / 10);
}
