import { load } from './compiled.ts';

load('./serve.js');
