export { checkHeader, HEADER_BYTES } from './limits.ts';
export { straighten } from './mesh.ts';
export { type Picture, WORKING_SIDE } from './picture.ts';
export { type Reading, recognize } from './recognize.ts';
