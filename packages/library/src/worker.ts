export { type Api, api, type Findings, type Haste, type Questions, type Served, STATUS_WORDS } from '@deduce/worker';
