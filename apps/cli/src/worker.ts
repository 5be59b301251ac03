// oxlint-disable-next-line import/no-unassigned-import -- importing the entry is what serves the API
import '@deduce/worker/node';
import { parentPort } from 'node:worker_threads';
import { passed } from './frame/garbage.ts';

/** A call as comlink sends it. */
interface Call {
  argumentList?: { value?: { cells?: Uint8Array } }[];
}

// A batch comes with as many bytes again of solutions.
parentPort?.on('message', ({ argumentList }: Call) => passed(2 * (argumentList?.[0]?.value?.cells?.length ?? 0)));
