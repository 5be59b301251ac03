import { useLayoutEffect } from 'preact/hooks';
import { openDialogs } from '../frame/menu.ts';
import type { Session } from './session.ts';

/** Runs a game's clock from its first move or hint, while it is in view with nothing in front of it. */
export function useClock<Setup, State, Move, Extra>(session: Session<Setup, State, Move, Extra>, isOn: boolean): void {
  const { isUntouched, moves, hints } = session.game.value;
  const hasBegun = isUntouched !== true && moves.length + hints > 0;
  const playing = isOn && hasBegun && openDialogs.value === 0 && !session.isReturn.value;
  useLayoutEffect(() => {
    const update = (): void => session.runClock(playing && document.visibilityState === 'visible');
    update();
    document.addEventListener('visibilitychange', update);
    return (): void => {
      document.removeEventListener('visibilitychange', update);
      session.runClock(false);
    };
  }, [session, playing]);
}
