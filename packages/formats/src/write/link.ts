import { makeLink } from '../link.ts';
import { type Format, PLAIN } from './format.ts';

export const link: Format = {
  ...PLAIN,
  description: 'A link to the web app',
  keepsProgress: true,
  record: (position, options) => `${makeLink(position, options?.baseUrl)}\n`,
};
