import { useLayoutEffect } from 'preact/hooks';

/** Runs a session's clock while `playing` is true, the page is drawn, and its tab is in view. */
export function useClock(session: { runClock(running: boolean): void }, playing: boolean): void {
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
