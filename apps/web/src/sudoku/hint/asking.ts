import { announce } from '../../frame/messages.ts';
import { lineOf } from '../proof/lines.ts';
import { Walk } from '../proof/walk.ts';
import { closeGuide, type Guide, guide } from './guide.ts';

/** A screen reader hears of the wait only when there is one. */
const NOTICEABLE_MS = 700;

/** Opens the card at once, and fills it when the coach has answered. Closing it cancels the search. */
export async function ask(
  label: string,
  answer: (signal: AbortSignal) => Promise<Omit<Guide, 'label'>>,
): Promise<void> {
  closeGuide();
  const search = new AbortController();
  let wantsMore = false;
  const finish = {
    name: 'Next',
    act: (): void => {
      wantsMore = true;
    },
  };
  guide.value = { label, walk: new Walk([lineOf('Thinking…')]), finish, search };
  const notice = setTimeout(() => announce('Thinking. Escape cancels.'), NOTICEABLE_MS);
  try {
    const found = await answer(search.signal);
    search.signal.throwIfAborted();
    guide.value = { label, ...found };
    // A quick second tap asks for more, but a long wait's impatient ones must not give the move away.
    found.walk.step(Number(wantsMore));
  } finally {
    clearTimeout(notice);
    if (guide.peek()?.search === search) closeGuide();
  }
}
