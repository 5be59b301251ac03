import { attempt } from '../frame/messages.ts';
import type { Undo } from '../storage/database/games.ts';
import { offerUndo } from '../ui/Toast.tsx';

/** Once a change to storage is made, says so and offers to take it back. */
export async function undoably(text: string, change: Promise<Undo>): Promise<void> {
  const undo = await change;
  offerUndo(text, () => attempt(undo()));
}
