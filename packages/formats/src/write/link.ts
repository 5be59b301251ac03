import { makeLink } from '../link.ts';
import { type Format, WHOLE } from './format.ts';

export const link: Format = {
  ...WHOLE,
  description: 'A link to the web app',
  keepsProgress: true,
  record: (position, options) => `${makeLink(position, options?.baseUrl)}\n`,
};
