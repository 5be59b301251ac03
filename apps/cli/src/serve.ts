import { parentPort } from 'node:worker_threads';
import { type Api, api } from '@deduce/worker';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { noteGarbage } from './frame/garbage.ts';

const inspect: Api['inspect'] = (batch, ...rest) => {
  // A batch comes with as many bytes again of solutions.
  noteGarbage(2 * batch.cells.length);
  return api.inspect(batch, ...rest);
};

expose({ ...api, inspect }, nodeEndpoint(parentPort!));
