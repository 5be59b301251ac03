/** What may follow a `#` that starts no comment. */
const NO_COMMENT = [
  // Our links, whole or damaged.
  /^(?:\/|.?\/?sudoku\?)/,
  // A spreadsheet's errors.
  /^(?:(?:DIV\/0|VALUE|REF|NUM)!|N\/A|NAME\?)/,
  // A puzzle's number, or its name in a table.
  /^(?:\d{1,9}[\s,;:.]{1,9}|[^\s,;][^,;\t]{0,28}[,;\t])"?[\d.]{40}/,
  // A grid whose blank it is.
  /^(?:[#\d]{30}|(?: ?[#1-9]){8}$)/,
  // The rest of a line whose first character it has replaced.
  /^(?:[",;\t]|[\d.]{80}(?![\d.]))/,
];

/** Whether a line is a comment, which is left out even if it holds a puzzle. */
export function isComment(line: string): boolean {
  const [, mark, rest] = /^\s*"?(#|\/\/)(.*)/.exec(line) ?? [];
  return mark === '//' || (mark === '#' && !NO_COMMENT.some((pattern) => pattern.test(rest)));
}
