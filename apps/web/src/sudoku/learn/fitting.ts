import type { Step } from '@deduce/coach';
import { geometryOf } from '@deduce/core/sudoku';

/* How a lesson's general words are fitted to its example. */

const OTHER_WAY: Record<string, string> = { row: 'column', Row: 'Column', column: 'row', Column: 'Row' };

/** Fish and skyscrapers are described by rows. Where the example's are columns, the two words change places. */
export function turnedTo({ technique, houses, variant }: Step, text: string): string {
  const isTurned =
    /x-wing|swordfish|jellyfish|skyscraper/.test(technique) &&
    geometryOf(variant).houseName(houses[0]).startsWith('column');
  return isTurned ? text.replace(/\b(row|column)/gi, (word) => OTHER_WAY[word]) : text;
}

/** Which digits a summary's letters stand for in the example. The last letter is always the digit that goes. */
export function lettersIn({ technique, marks, remove }: Step, summary: string): string | undefined {
  const letters = [...new Set(summary.match(/(?<![\w-])[XYZ](?![\w-])/g))].toSorted();
  const [gone, ...more] = new Set(remove.map(({ digit }) => digit));
  if (letters.length === 0 || more.length > 0) return undefined;
  const others = [...new Set(marks.map(({ digit }) => digit))].filter((digit) => digit !== gone);
  // In a pattern of sets, the marks do not say which digit joins which.
  const digits = others.length === letters.length - 1 && !technique.startsWith('als') ? [...others, gone] : [gone];
  const named = letters.slice(-digits.length).map((letter, index) => `${letter} is ${digits[index]}`);
  return `In this example, ${new Intl.ListFormat('en-GB').format(named)}.`;
}
