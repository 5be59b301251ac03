// The outside libraries that read text. `readInput` loads them only when the bytes call for them.
export { Tokenizer, TokenParser, TokenType } from '@streamparser/json';
export { default as chardet } from 'chardet';
export { Parser as HtmlParser } from 'htmlparser2';
export { filetypemime } from 'magic-bytes.js';
export { default as Papa } from 'papaparse';
export { SaxesParser } from 'saxes';
