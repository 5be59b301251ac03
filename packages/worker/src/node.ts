/// <reference types="node" />
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { api } from './api.ts';

if (parentPort === null) throw new Error('@deduce/worker/node must be the entry of a worker thread');
expose(api, parentPort);
