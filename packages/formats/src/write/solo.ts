import { makeSolo, soloRefusal } from '../solo.ts';
import { type Format, PLAIN } from './format.ts';

export const solo: Format = {
  ...PLAIN,
  description: 'A game ID for Simon Tatham’s Solo',
  refusal: soloRefusal,
  record: (position) => `${makeSolo(position)}\n`,
};
