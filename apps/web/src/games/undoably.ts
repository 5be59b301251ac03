import { announce } from '../frame/messages.ts';
import type { Undo } from '../storage/archive/games.ts';

/** Once a change to storage is made, says so. */
export async function undoably(text: string, change: Promise<Undo>): Promise<void> {
  await change;
  announce(text);
}
