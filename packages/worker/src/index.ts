export { type Api, api } from './api.ts';
