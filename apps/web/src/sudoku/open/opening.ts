import { makeSetup, startPosition } from '@deduce/core/sudoku';
import { makeLink, parseLink } from '@deduce/formats';
import { useLayoutEffect } from 'preact/hooks';
import { attempt, warn } from '../../frame/messages.ts';
import { navigate, route } from '../../frame/route.ts';
import { hasRules, loadRules, withRules } from '../../frame/rules.ts';
import { isElsewhere } from '../../ui/keyboard.ts';
import { session, startGame } from '../play/game.ts';

/** Opens a file or pasted text: its one puzzle, a collection, or a photo. Gives the reason if it cannot. */
export async function openInput(name: string, input: Blob): Promise<string | undefined> {
  if (/^image\/(?!svg)/.test(input.type)) return (await import('../photo/photo.ts')).openPhoto(name, input);
  const problem = await (await withRules(import('../../collections/playing.ts'))).openPuzzles(name, input);
  return problem && `${name} was not opened: ${problem}.`;
}

/** A link to a bare puzzle goes back to the game that it started before, so a reload loses nothing. */
function openLink(): void {
  const link = parseLink(location.hash);
  if (!link.ok) {
    warn(`The link was not opened: ${link.error}.`);
    return navigate('#/sudoku', { replace: true });
  }
  const bare = makeLink(startPosition(link.value));
  const hasProgress = makeLink(link.value) !== bare;
  if (hasProgress || session.game.peek().setup !== makeSetup(link.value)) startGame(link.value, { source: 'link' });
  if (hasProgress) navigate(bare, { replace: true });
}

/** Opens puzzles that come by link, by paste, or by drag and drop. */
export function useOpening(): void {
  useLayoutEffect(() => {
    const shown = route.value;
    if (shown.query.has('v') && !hasRules()) attempt(loadRules().then(() => route.peek() === shown && openLink()));
    else if (['p', 'v'].some((name) => shown.query.has(name))) openLink();
  }, [route.value]);
  usePasted(openInput);
}

/** Gives `open` what is pasted or dropped on the page, and shows its reason if it gives one. */
export function usePasted(open: typeof openInput): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      const file = data?.files[0];
      const text = data?.getData('text/plain') ?? '';
      if (file === undefined && (isElsewhere(event) || text.trim() === '')) return;
      event.preventDefault();
      attempt(open(file?.name ?? 'The text', file ?? new Blob([text])).then((problem) => problem && warn(problem)));
    };
    addEventListener('dragover', (event) => event.preventDefault(), { signal: listening.signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal: listening.signal });
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal: listening.signal });
    return (): void => listening.abort();
  }, []);
}
