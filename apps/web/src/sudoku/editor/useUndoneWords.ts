import { useEffect, useRef } from 'preact/hooks';
import { offer, withdrawOffer } from '../../ui/Toast.tsx';
import { draft } from './draft.ts';

const NAMES = { title: 'title', author: 'author', prose: 'rules in your words' };

/** The board shows no words, so an Undo that takes some back says so. It would seem to have done nothing. */
export function useUndoneWords(): void {
  const { moves, cursor } = draft.history.value;
  const last = useRef(cursor);
  useEffect(() => {
    const undone = cursor < last.current ? moves.at(cursor) : undefined;
    last.current = cursor;
    if (undone?.type !== 'words') return undefined;
    offer(`Undo took back the ${NAMES[undone.field]}.`, 'Keep', () => draft.step(1));
    return withdrawOffer;
  }, [cursor]);
}
