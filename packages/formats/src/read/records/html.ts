import { type Context, type Document, isWeak } from '../draft.ts';
import { checkLength, MAX_DEPTH, Refusal } from '../limits.ts';
import { tableLine } from './table.ts';

/** The tags that do not break a line. */
const INLINE = /^(?:a|b|i|u|s|em|strong|span|font|tt|code|big|small|mark|input|label)$/;

/** A row of a table. A cell is its text, or the rows of a table within it. */
interface TableRow {
  line: number;
  cells: (string | string[][])[];
}

/** A row as lines of cells. Tables that stand in its cells, one for each region, are set side by side. */
function flattened({ cells }: TableRow): string[][] {
  const inner = cells.filter((cell) => typeof cell !== 'string');
  const own = cells.filter((cell) => typeof cell === 'string').map((cell) => cell.trim());
  const height = inner.reduce((most, { length }) => Math.max(most, length), 0);
  const rows = Array.from({ length: height }, (_, row) => inner.flatMap((table) => table[row] ?? []));
  return inner.length > 0 && own.join('') === '' ? rows : [own, ...rows];
}

/** Reads a page as the text that it shows, with tabs between a table's cells, and its scripts. */
export function htmlDocument(reader: Document, context: Context): Document {
  const tables: TableRow[][] = [];
  let [line, depth, pending, text] = [0, 0, 0, ''];
  let [isStyle, isPre, isMenu] = [false, false, false];

  function breakLine(evenIfEmpty: boolean = false): void {
    if (evenIfEmpty || text.trim() !== '') reader.take(text, line, false);
    text = '';
  }

  function addText(more: string): void {
    const cells = tables.at(-1)?.at(-1)?.cells ?? [];
    const cell = cells.at(-1);
    if (typeof cell === 'string') cells[cells.length - 1] = cell + more;
    for (const [at, part] of typeof cell === 'string' ? [] : more.split('\n').entries()) {
      if (at > 0) breakLine(isPre);
      text += part;
    }
  }

  const parser = new context.libraries!.HtmlParser({
    onopentag(name, attributes) {
      if (++depth > 10 * MAX_DEPTH) throw new Refusal(`elements nested deeper than the limit of ${10 * MAX_DEPTH}`);
      [pending, isStyle, isPre] = [0, name === 'style', isPre || name === 'pre'];
      // A site's menu names other kinds of Sudoku, and is no heading of this one.
      isMenu ||= name === 'nav';
      if (!INLINE.test(name)) addText('\n');
      for (const [key, value] of Object.entries(attributes)) {
        const mayHold = /^(?:href|data-.*)$/.test(key) && value.length > 40;
        if (mayHold && context.readValue(value, line).some((draft) => !isWeak(draft) && !draft.reading.isAddress))
          reader.take(value, line, false);
      }
      if (name === 'input') addText(attributes.value ?? '');
      else if (name === 'table') tables.push([]);
      else if (name === 'tr') tables.at(-1)?.push({ line, cells: [] });
      else if (name === 'td' || name === 'th') tables.at(-1)?.at(-1)?.cells.push('');
    },
    ontext(more) {
      if (!isStyle && !(isMenu && !/[\d.]{9}/.test(more))) addText(more);
    },
    onclosetag(name) {
      [depth, isStyle, isPre] = [depth - 1, false, isPre && name !== 'pre'];
      if (!INLINE.test(name) && name !== 'br') addText('\n');
      if (name === 'pre') breakLine(true);
      if (name === 'nav') isMenu = false;
      const rows = name === 'table' ? tables.pop() : undefined;
      if (rows === undefined) return;
      const outer = tables.at(-1)?.at(-1);
      if (outer !== undefined) return void outer.cells.push(rows.flatMap(flattened));
      for (const row of rows) for (const cells of flattened(row)) reader.take(tableLine(cells), row.line, false);
      breakLine(true);
    },
  });

  return {
    take(piece, at, goesOn) {
      line = at;
      checkLength((pending += piece.length), 'a word or a string');
      parser.write(goesOn ? piece : `${piece}\n`);
    },
    end() {
      parser.end();
      breakLine();
      reader.end();
    },
  };
}
