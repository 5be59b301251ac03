import { useLayoutEffect } from 'preact/hooks';
import type { Help } from './saved-game.ts';
import type { Session } from './session.ts';

/** Notes a help in each game that is on show while the help is on. */
export function useHelp<Setup, State, Move, Extra>(
  session: Session<Setup, State, Move, Extra>,
  help: Help,
  isOn: boolean,
): void {
  useLayoutEffect(() => {
    if (isOn) session.noteHelp(help);
  }, [session.game.value.id, isOn]);
}
