import { readText, writeText } from '../local.ts';

export const ASKED = 'asked-to-persist';

/** Asks the browser never to clear our storage to make room, and gives its answer. */
export async function persist(): Promise<boolean> {
  // A page that is not served securely has no `navigator.storage`.
  return 'storage' in navigator && navigator.storage.persist().catch(() => false);
}

/** Asks once there is something to lose, and only once, since Firefox passes the question to the player. */
export function askToPersist(): void {
  if (readText(ASKED) === undefined && writeText(ASKED, 'yes')) void persist();
}

export async function isPersistent(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persisted().catch(() => false);
}
