// The captions of a text are siblings: where `Grid 01` or `puzzle:` has a grid, so must `Grid 02` and the next `puzzle:`.
import { malformed } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import type { Draft } from '../draft.ts';
import { MAX_HELD } from '../limits.ts';
import { GRID_NAME, PUZZLE_NAME, SOLUTION_NAME } from '../names.ts';

const CAPTION = /^[\s"*#-]{0,40}(\p{L}[\p{L} _.#]{0,30}?)(\d{0,6})["*]{0,2}(?:\s*$|:| ?= ?["']{2})/u;
/** What a puzzle is called before its number. A page or a chapter need have none. */
const NUMBERED = /(?:puzzle|grid|sudoku|board|game|problem|solution|answer|\bn[or]\.?)[ _#]*$/i;

interface Caption {
  name: string;
  /** What it shares with its siblings. */
  stem: string;
  number: number;
  line: number;
}

function captionIn(text: string, line: number): Caption | undefined {
  const [, words, digits] = CAPTION.exec(text) ?? [];
  if (words === undefined) return undefined;
  const isCaption =
    digits === '' ? [PUZZLE_NAME, GRID_NAME, SOLUTION_NAME].some((name) => name.test(words)) : NUMBERED.test(words);
  const stem = digits === '' ? words : `${words}#`;
  return isCaption ? { name: words + digits, stem, number: digits === '' ? Infinity : +digits, line } : undefined;
}

export class Captions {
  /** Those since the last grid. */
  private open: Caption[] = [];
  /** For each stem that has had a grid, the number that comes next. A lower one refers back, as a hint does. */
  private readonly due = new Map<string, number>();

  take(text: string, line: number): void {
    const caption = captionIn(text, line);
    if (caption !== undefined && this.open.length < MAX_HELD) this.open.push(caption);
  }

  /** A failure for each caption that had no grid, now that the next grid has come, or the end. */
  close(next?: Draft): Draft[] {
    const inLine = next?.name === undefined ? undefined : captionIn(next.name, next.line);
    const own = next === undefined ? undefined : (inLine ?? this.open.pop());
    const isEmpty = ({ stem, number }: Caption): boolean =>
      this.due.has(stem) ? number >= this.due.get(stem)! : stem === own?.stem && number <= own.number;
    const empty = this.open
      .splice(0)
      .filter((each) => isEmpty(each) && !(each.name === own?.name && each.number < Infinity));
    if (own !== undefined && this.due.size < MAX_HELD) this.due.set(own.stem, own.number + 1);
    return empty.map(({ name, line }) => ({
      line,
      name,
      form: 'line',
      reading: malformed(`${quoted(name)} has no grid, as the others have`),
    }));
  }
}
