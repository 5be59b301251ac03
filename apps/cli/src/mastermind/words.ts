import { counted, grouped } from '@deduce/core';
import { type Clue, describeRounds, makeClue, makeCode } from '@deduce/core/mastermind';
import type { CodeScan, RoundReview } from '@deduce/engine/mastermind';
import { table } from '../frame/table.ts';

/** How a guess is scored, for a game's help. */
export const SCORING = `A digit is in place if the secret has it there, and out of place if the secret has it elsewhere.
No digit counts twice: against 1225, the guess 3122 has 1 in place and 2 out of place.`;

const WORDS = { help: /^h(elp)?$/i, quit: /^(q(uit)?|exit|give up)$/i, hint: /^(\?|hint)$/i };

/** The command that a line of a game is, if it is one. */
export function wordOf(line: string): keyof typeof WORDS | undefined {
  return (['help', 'quit', 'hint'] as const).find((word) => WORDS[word].test(line));
}

/** The digits that each position can have, each as a string. */
export function positionsOf({ positions }: CodeScan): string[] {
  return positions.map((bits) => '0123456789'.replace(/\d/g, (digit) => (bits & (1 << Number(digit)) ? digit : '')));
}

export function scanText(scan: CodeScan): string {
  const lines = positionsOf(scan).map(
    (digits, position) => `  position ${position + 1}: ${Array.from(digits).join(' ')}\n`,
  );
  return `${counted(scan.count, 'code')} left${scan.codes ? `: ${scan.codes.map((code) => makeCode(code)).join(' ')}` : ''}\n${lines.join('')}`;
}

export function contradictionText(rounds: readonly number[], clues: readonly Clue[]): string {
  const which = `${describeRounds(rounds)} (${rounds.map((round) => makeClue(clues[round - 1])).join(' ')})`;
  return rounds.length === 1 ? `no code fits ${which}` : `${which} contradict each other`;
}

export function reviewText(rounds: readonly RoundReview[]): string {
  const rows = rounds.map(({ guess, before, after, best, skill, luck, exact }, index) => [
    String(index + 1),
    makeCode(guess),
    grouped(before),
    grouped(after),
    `${makeCode(best)}${exact ? '' : ' (sampled)'}`,
    `${Math.round(skill * 100)}%`,
    `${luck > 0 ? '+' : ''}${luck.toFixed(2)}`,
  ]);
  return table([['Round', 'Guess', 'Before', 'After', 'Best', 'Skill', 'Luck (bits)'], ...rows], [0, 2, 3, 5, 6]);
}
