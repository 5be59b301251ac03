import { withRegions } from './cells/jigsaw.ts';
import type { Find } from './find.ts';
import { Headings } from './headings.ts';
import { Layouts } from './layouts.ts';
import { underNames } from './variants.ts';

/** How many strings deep a text is searched, as JSON may stand in a string of a program in an element. */
const MAX_NESTING = 3;

/**
 * Reads the text of a string, an element or a field as an input of its own, whose lines count from 0. A carriage return
 * stands for a break that is not one of the outer input's, such as `\n` in a string.
 */
export function readInner(text: string, nesting: number = 1): Find[] {
  if (nesting > MAX_NESTING || !/[\d.]\D{0,9}\d|\/\/|#\/|N4Ig|[<>].?[\^v]|\d[a-z]{0,4}:|\.[A-P]/.test(text)) return [];
  const finds: Find[] = [];
  const headings = new Headings();
  const add = (find: Find): void => {
    headings.cover(find);
    const last = finds.at(-1);
    if (find.reading.map !== undefined && last !== undefined)
      last.reading = withRegions(last.reading, find.reading.map);
    else if (find.isDoubtful !== true || finds.length > 0) finds.push(find);
  };
  const sink = { add, title: (title: string) => headings.take(title), note: () => {} };
  const layouts = new Layouts(sink, (inner) => readInner(inner, nesting + 1));
  text.split('\n').forEach((part, index) => {
    for (const piece of part.split('\r')) layouts.take(piece, index + 1, false);
  });
  layouts.end();
  return finds.map((find) => ({
    ...find,
    line: find.line - 1,
    reading: underNames(find.reading, find.variants ?? []),
  }));
}
