/// <reference types="node" />
import { parentPort } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import { api } from './api.ts';

if (parentPort === null) throw new Error('@deduce/worker/node must be the entry of a worker thread');
// Node's MessagePort is an EventTarget, as comlink needs, though the two declare their events differently.
expose(api, parentPort as unknown as Endpoint);
