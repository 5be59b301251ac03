import { useLayoutEffect } from 'preact/hooks';
import { announce, attempt } from '../../frame/messages.ts';
import { navigate, route } from '../../frame/route.ts';
import { isElsewhere } from '../../ui/keyboard.ts';
import { layer } from './draft.ts';
import { givens } from './givens.ts';
import { paste } from './paste.ts';
import { copyGame } from './RulesDialog.tsx';

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (isElsewhere(event) || text.trim() === '') return;
  event.preventDefault();
  attempt(paste(text));
}

/** Starts on the givens, and with the game's puzzle if the address asks for it. */
export function useArrival(): void {
  useLayoutEffect(() => {
    // The first verdict is added to the last words, which are another page's.
    announce('');
    layer.value = 'givens';
    givens.moveTo(givens.cursor.value);
    addEventListener('paste', onPaste);
    return (): void => removeEventListener('paste', onPaste);
  }, []);
  useLayoutEffect(() => {
    if (route.value.query.get('from') !== 'game') return;
    copyGame();
    navigate('#/sudoku/edit', { replace: true });
  }, [route.value]);
}
