export { makePdf } from '@deduce/press/pdf';
