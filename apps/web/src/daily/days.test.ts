import { expect, test } from 'vitest';
import { addMonths, bestStreak, currentStreak, monthOf, streakOn } from './days.ts';

const won = new Set(['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01']);

test('a streak runs over the ends of months and years, and each day has its own', () => {
  const days = ['2026-12-28', '2026-12-29', '2026-12-31', '2027-01-01', '2027-01-02'];
  expect(days.map((day) => streakOn(won, day))).toEqual([1, 0, 2, 3, 0]);
  expect([new Set([...won, '2027-01-03']), new Set<string>()].map(bestStreak)).toEqual([3, 0]);
});

test('the running streak waits for today, until its daily is lost', () => {
  expect(currentStreak(won, '2027-01-01', true)).toBe(3);
  expect(currentStreak(won, '2027-01-02', false)).toBe(3);
  expect(currentStreak(won, '2027-01-02', true)).toBe(0);
  expect(currentStreak(won, '2027-01-03', false)).toBe(0);
});

test('a month starts on its weekday, and has its own length', () => {
  const leap = monthOf('2028-02-10');
  expect([leap.indexOf('2028-02-01'), leap.at(-1)]).toEqual([1, '2028-02-29']);
  expect(monthOf('2026-11-30').indexOf('2026-11-01')).toBe(6);
  expect(addMonths('2027-01-31', -2)).toBe('2026-11-01');
});
