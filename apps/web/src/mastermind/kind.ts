import {
  checkCode,
  checkSettings,
  DEFAULT_SETTINGS,
  type Move,
  rules,
  type Settings,
  type Setup,
  type State,
} from '@deduce/core/mastermind';
import * as v from 'valibot';
import { whole } from '../storage/numbers.ts';
import type { GameKind } from '../storage/saved-game.ts';

/** The games that have a name. */
export const PRESETS: readonly { name: string; settings: Settings }[] = [
  { name: 'Standard', settings: DEFAULT_SETTINGS },
  { name: 'Classic', settings: { ...DEFAULT_SETTINGS, symbols: 6 } },
  { name: 'Super', settings: { digits: 5, symbols: 8, repeats: true, rounds: 12 } },
  { name: 'Bulls and Cows', settings: { ...DEFAULT_SETTINGS, repeats: false } },
];

export function presetOf(settings: Settings): string {
  const keys = ['digits', 'symbols', 'repeats', 'rounds'] as const;
  return PRESETS.find((preset) => keys.every((key) => preset.settings[key] === settings[key]))?.name ?? 'Custom';
}

export interface Extra {
  /** The rounds that the friend who sent this game took. */
  toBeat?: number;
}

const code = v.array(whole(0, 9));
const feedback = v.object({ inPlace: whole(), outOfPlace: whole() });

export const mastermindKind: GameKind<Setup, State, Move, Extra> = {
  name: 'mastermind',
  title: 'Mastermind',
  rules,
  schemas: {
    setup: v.pipe(
      v.object({
        settings: v.object({ digits: whole(), symbols: whole(), repeats: v.boolean(), rounds: whole() }),
        secret: v.nullable(code),
      }),
      v.check(
        ({ settings, secret }) => checkSettings(settings).ok && (secret === null || checkCode(secret, settings).ok),
      ),
    ),
    move: v.variant('kind', [
      v.object({ kind: v.literal('draft'), draft: v.array(v.nullable(whole(0, 9))) }),
      v.object({ kind: v.literal('hold'), position: whole() }),
      v.object({ kind: v.literal('cross'), digit: whole(0, 9), position: v.optional(whole()) }),
      v.object({ kind: v.literal('guess'), guess: code, hard: v.optional(v.boolean()) }),
      v.object({ kind: v.literal('give-up') }),
      v.object({ kind: v.literal('answer'), guess: code, feedback }),
      v.object({ kind: v.literal('correct'), round: whole(), feedback }),
    ]),
    extra: v.object({ toBeat: v.optional(whole()) }),
  },
  isOver: ({ status }) => status !== 'playing',
  outcome: ({ status, secret, settings, clues }) =>
    secret === null ? undefined : { won: status === 'won', group: presetOf(settings), guesses: clues.length },
  position: ({ clues }) => clues,
};
