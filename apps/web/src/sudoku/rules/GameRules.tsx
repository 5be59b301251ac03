import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { usePlayable } from '../open/usePlayable.ts';
import { wholeGame } from '../open/whole.ts';
import { session, startGame } from '../play/game.ts';
import { RulesText } from './RulesText.tsx';

/** The rules of the game in play. A game whose rules were misread gives way to one that can be won. */
export function GameRules(): JSX.Element {
  const state = session.state.value;
  const { source, entry } = session.game.value;
  usePlayable(useMemo(wholeGame, [state]), (playable) => startGame(playable, { source, entry }));
  return <RulesText variant={state.variant} />;
}
