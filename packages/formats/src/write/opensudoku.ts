import { makeDigits } from '../cells.ts';
import { type Format, PLAIN } from './format.ts';

export const opensudoku: Format = {
  ...PLAIN,
  description: 'OpenSudoku XML, for Android apps',
  extension: 'opensudoku',
  header: '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n  <name>Deduce</name>\n',
  footer: '</opensudoku>\n',
  record: ({ givens }) => `  <game data="${makeDigits(givens)}"/>\n`,
};
