/** Garbage is collected after about this many bytes of batches. */
const COLLECT_EVERY = 4 * 2 ** 20;

let collect: ((options: { type: 'minor' }) => void) | undefined;
/** Setting up a collection takes as long as ten thousand puzzles do, so the first one waits longer. */
let pending = -2 * COLLECT_EVERY;

/**
 * Notes that a batch of this size has passed through the thread. Batches are large buffers and few objects, so V8 sees
 * no reason to collect them until each thread holds tens of megabytes. A young collection costs next to nothing,
 * and keeps memory flat however long the input is.
 */
export function noteGarbage(bytes: number): void {
  pending += bytes;
  if (pending < COLLECT_EVERY) return;
  pending = 0;
  if (collect === undefined) {
    const { setFlagsFromString } = process.getBuiltinModule('node:v8');
    setFlagsFromString('--expose-gc');
    collect = process.getBuiltinModule('node:vm').runInNewContext('gc') as typeof collect;
    // While a flag is changed, V8 refuses all saved bytecode, Node's own too.
    setFlagsFromString('--no-expose-gc');
  }
  collect?.({ type: 'minor' });
}
