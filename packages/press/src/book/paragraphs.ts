/** A text whose longest line has so many characters was wrapped by its author's editor. */
const WRAPPED = { least: 40, most: 120 };
/** In such a text, a line is full if the next word would take it past this share of the longest. */
const FULL = 0.8;
const LIST_ITEM = /^(?:[-*•–—]|\d+[.)])\s/u;

/** Plain text as paragraphs of lines. A blank line ends a paragraph, and a line that was only wrapped is joined again. */
export function paragraphsOf(text: string): string[][] {
  const lines = text.split(/\r\n|[\n\r\f\u2028\u2029]/u).map((line) => line.trim());
  // A long address cannot be wrapped, and says nothing of the width.
  const longest = lines.reduce((most, line) => Math.max(most, line.includes(' ') ? line.length : 0), 0);
  const isWrapped = longest >= WRAPPED.least && longest <= WRAPPED.most;
  const paragraphs: string[][] = [];
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1] ?? '';
    const last = paragraphs[paragraphs.length - 1];
    if (line === '') continue;
    if (before === '') paragraphs.push([line]);
    else if (isWrapped && `${before} ${line.split(' ')[0]}`.length > FULL * longest && !LIST_ITEM.test(line))
      last[last.length - 1] += ` ${line}`;
    else last.push(line);
  }
  return paragraphs;
}
