import { bands, cells, matrix, nine, rows, thirds, zeros } from './puzzles.ts';

type Draw = (puzzle: string, index: number) => string;
type Layout = (puzzles: string[]) => string;

const each =
  (draw: Draw, between: string = '\n', before: string = '', after: string = '\n'): Layout =>
  (puzzles) =>
    before + puzzles.map(draw).join(between) + after;
const drawn = (draw: (row: string, index: number) => string): Layout => each((puzzle) => nine(puzzle, draw));
/** Nine rows of a program, between what opens and what closes them. */
const listed = (open: string, draw: (row: string, index: number) => string, close: string, between = ',\n'): Layout =>
  each((puzzle, index) => open.replace('NAME', `grid_${'abc'[index]}`) + rows(puzzle).map(draw).join(between) + close);
const json =
  (value: (puzzle: string, index: number) => unknown, indent: number = 0): Layout =>
  (puzzles) =>
    JSON.stringify(puzzles.map(value), null, indent);
const xml = (draw: Draw): Layout => each(draw, '\n', '<?xml version="1.0"?>\n<collection>\n', '\n</collection>\n');
const numbers = (row: string): string => cells(row, ', ', '0');
const spaced = (row: string): string => cells(row, ' ');
const tagged = (text: string, tag: string): string =>
  Array.from(text, (cell) => `<${tag}>${cell.replace('.', '')}</${tag}>`).join('');
const placed = (puzzle: string): number[][] =>
  matrix(puzzle).flatMap((row, r) => row.flatMap((digit, c) => (digit === 0 ? [] : [[r, c, digit]])));

/** Ways in which people and programs write some puzzles. */
export const LAYOUTS: Record<string, Layout> = {
  lines: each((puzzle) => puzzle),
  'lines with ratings': each((puzzle) => `${zeros(puzzle)} ED=3.4/1.2/1.2`),
  'lines with a blank of their own': each((puzzle) => puzzle.replaceAll('.', '?')),
  'lines with # for a blank': each((puzzle) => puzzle.replaceAll('.', '#')),
  sentences: each((puzzle) => `Can you do ${puzzle}.`),
  'bold lines': each((puzzle) => `- **${puzzle}**`),
  'rows between dashes': each((puzzle) => rows(zeros(puzzle)).join('-')),
  'rows after a name': each((puzzle, index) => `Puzzle ${index}: ${rows(puzzle).join(' ')}`),
  'cells after a name': each((puzzle) => `cells: ${cells(puzzle, ' ', '0')} (easy)`),
  'Persian digits': each((puzzle) => puzzle.replace(/\d/g, (digit) => String.fromCharCode(0x6f0 + Number(digit)))),
  links: each((puzzle) => `See [this](https://example.org/play?p=${zeros(puzzle)}).`),
  'links with a list': each(
    (puzzle) => `https://example.org/?board=${encodeURIComponent(JSON.stringify(matrix(puzzle)))}`,
  ),
  'our links': each((puzzle) => `#/sudoku?p=${zeros(puzzle)}`),

  'nine lines': drawn((row) => row),
  'Project Euler': each((puzzle, index) => `Grid 0${index + 1}\n${nine(zeros(puzzle))}`, ''),
  frames: each(
    (puzzle) => `+---+---+---+\n${bands(puzzle, '+---+---+---+', (row) => `|${thirds(row, '|')}|`)}+---+---+---+\n`,
  ),
  'rows with -1': drawn((row) => cells(row, ' ', '-1')),
  'rows with a letter': drawn((row) => cells(row, '', 'o')),
  'rows with +': drawn((row) => cells(row, ' ', '+')),
  'rows with spaces for blanks': drawn((row) => cells(row, '', ' ')),
  'cells in brackets': drawn((row) => `[${cells(row, '][', ' ')}]`),
  'mail quoted twice': each((puzzle) => nine(puzzle, (row) => `> > ${spaced(row)}`), '> >\n'),
  'forum tags': each((puzzle) => `[code=text]${nine(puzzle, spaced).replace('9', '[b]9[/b]').trim()}[/code]\n`),
  'lettered rows': drawn((row, index) => `${'ABCDEFGHI'[index]}  ${spaced(row)}`),
  'numbered rows': drawn((row, index) => `${index + 1}: ${zeros(row)}`),
  'rows numbered on both sides': drawn((row, index) => `${index + 1} ${spaced(row)} ${index + 1}`),
  'rows with a word': drawn((row, index) => `Row ${index + 1}: ${cells(row, ' ', '0')}`),
  'rows with remarks': drawn(
    (row, index) => spaced(row) + ['  <- start here', '', ' (two givens)', ' -- last'][index % 4],
  ),
  'a block comment': each((puzzle) => `/*\n${nine(puzzle, (row) => ` * ${spaced(row)}`)} */`),
  'line breaks of HTML': drawn((row) => `${spaced(row)}<br>`),
  'a LaTeX table': each(
    (puzzle) =>
      `\\begin{tabular}{|c|c|c|}\n${nine(puzzle, (row) => `${cells(row, ' & ', ' ')} \\\\ \\hline`)}\\end{tabular}`,
  ),
  'LaTeX rows': drawn((row) => `\\setrow {${cells(row, '}{', ' ')}}`),
  'LaTeX rows with numbers': drawn((row, index) => `\\setrow{${9 - index}}{${cells(row, ',', '{}')}}`),
  'a LaTeX table in bold': drawn((row) => `${cells(row, ' & ', '~').replace(/\d/g, '\\textbf{$&}')} \\\\`),
  'a wiki table': each(
    (puzzle) => `{| class="wikitable"\n${nine(puzzle, (row) => `|-\n| ${cells(row, ' || ', ' ')}`)}|}`,
  ),
  'a log': drawn((row, index) => `2024-05-01 12:00:0${index} INFO ${spaced(row)}`),
  'key caps': drawn((row) => cells(row, '', '⬜').replace(/\d/g, '$&\uFE0F\u20E3')),
  'rows of two digits a cell': drawn((row) => `0${cells(row, ' 0', '0')}`),
  'a Markdown table with heads': each(
    (puzzle) =>
      `| |${cells('ABCDEFGHI', '|')}|\n${'|-'.repeat(10)}|\n${nine(puzzle, (row, index) => `|${index + 1}|${cells(row, '|', ' ')}|`)}`,
  ),
  'grids side by side': (puzzles) =>
    nine(puzzles[0], (_, index) => puzzles.map((puzzle) => spaced(rows(puzzle)[index])).join('    ')),
  'a cell to a line': each((puzzle) => cells(puzzle, '\n', '0'), '\n\n'),
  'places and digits': each(
    (puzzle, index) =>
      `Puzzle ${index}\n${placed(puzzle)
        .map((triple) => triple.join(' '))
        .join('\n')}`,
  ),

  'CSV with names': each((puzzle, index) => `No. ${index},${puzzle},easy`, '\n', 'name,puzzle,level\n'),
  'CSV with unknown heads': each((puzzle, index) => `${index};${zeros(puzzle)}`, '\n', 'nr;rätsel\n'),
  'CSV with lists': each((puzzle, index) => `${index},"${JSON.stringify(matrix(puzzle))}"`, '\n', 'id,board\n'),
  'CSV with two puzzle columns': (puzzles) => `${puzzles.map((_, at) => `puzzle${at}`).join()}\n${puzzles.join()}\n`,
  SQL: each((puzzle, index) => `INSERT INTO games VALUES(${index},'${puzzle}','easy');`, '\n', 'BEGIN;\n', '\nCOMMIT;'),
  '81 columns': each((puzzle) => cells(puzzle, ',', '0')),
  '81 columns after an index': each((puzzle, index) => `${index},${cells(puzzle, ',', '0')}`),
  'a block with an index': each(
    (puzzle) => `,0,1,2,3,4,5,6,7,8\n${nine(puzzle, (row, index) => `${index},${cells(row, ',', '')}`)}`,
  ),
  'a block with labels': drawn((row, index) => `row ${index + 1}\t${cells(row, '\t', '')}`),
  'a block of floats': drawn((row) => cells(zeros(row), ' ').replace(/\d/g, '$&.000000000000000000e+00')),
  'a block with its last commas trimmed': drawn((row) => cells(row, ',', '').replace(/,+$/, '')),

  C: listed('static const int NAME[9][9] = {\n', (row, index) => `  {${numbers(row)}} /* ${index} */`, '\n};'),
  'flat C': listed('int NAME[81] = { ', numbers, ' };'),
  'C strings': listed('char *NAME =\n', (row) => `  "${row}\\n"`, ';', '\n'),
  Java: listed(
    'void test() {\n  int[][] NAME = new int[][]{\n',
    (row) => `new int[] {${numbers(row)}}`,
    '};\n  run();\n}',
  ),
  'Java calls': listed(
    'List<List<Integer>> NAME = new ArrayList<>();\n',
    (row) => `all.add(Arrays.asList(${numbers(row)}));`,
    '',
    '\n',
  ),
  'Java strings': listed('String NAME = ', (row) => `"${zeros(row)}"`, ';', ' +\n  '),
  'C#': listed('var NAME = new int[9, 9]\n{\n', (row) => `  { ${numbers(row)} }`, '\n};'),
  Go: listed('NAME := [9][9]int{\n', (row) => `\t{${numbers(row)}},`, '\n}', '\n'),
  Rust: listed('let NAME: [[u8; 9]; 9] = [\n', (row) => `    [${numbers(row)}]`, ',\n];'),
  'Rust options': listed(
    'let NAME = vec![',
    (row) => `vec![${cells(row, ', ', 'None').replace(/\d/g, 'Some($&)')}]`,
    '];',
  ),
  'a named blank': listed('NAME = [\n', (row) => `  [${cells(row, ', ', 'EMPTY')}]`, '\n]'),
  'Python tuples': listed('NAME = (', (row) => `(${cells(row, ',', 'None')})`, ')', ', '),
  'Python characters': listed('solve([', (row) => `['${cells(row, "', '", ' ')}']`, '])'),
  'a Python string': listed('NAME = parse("""\n', (row) => cells(row, ' ', '0'), '\n""")', '\n'),
  'a string with line breaks': listed('load("', (row) => row, '");', '\\n'),
  'a template string': listed('const NAME = parse(`', spaced, '`);', '\n'),
  'a wrapped list': each((puzzle) => `cells = [${numbers(puzzle).replace(/.{70}\d,/g, '$&\n')}]`),
  'NumPy output': listed('[', (row) => `[${cells(zeros(row), '. ')}.]`, ']', '\n '),
  MATLAB: listed('NAME = [', (row) => cells(row, ' ', 'NaN'), '];', '; ...\n'),
  R: listed('NAME <- matrix(c(\n', (row) => cells(row, ',', 'NA'), '), nrow = 9, byrow = TRUE)'),
  MiniZinc: listed('NAME = array2d(1..9, 1..9, [\n', (row) => cells(row, ', ', '_'), '\n]);'),
  Lisp: listed("(define NAME '(", (row) => `(${cells(row, ' ', '0')})`, '))', '\n  '),
  Haskell: listed('NAME =\n  [ ', (row) => `"${row}"`, '\n  ]', '\n  , '),
  'JavaScript objects': each(
    (puzzle) => `  {\n    name: 'It\\'s easy',\n    board: '${puzzle}',\n  },`,
    '\n',
    'export default [\n',
    '\n];\n',
  ),
  assignments: each((puzzle) =>
    placed(puzzle)
      .map(([r, c, v]) => `grid[${r}][${c}] = ${v};\n`)
      .join(''),
  ),
  calls: each((puzzle) =>
    placed(puzzle)
      .map(([r, c, v]) => `board.set(${r}, ${c}, ${v});\n`)
      .join(''),
  ),
  'a notebook': json(
    (puzzle) => ({ source: ['g = [\n', ...rows(puzzle).map((row) => `  [${numbers(row)}],\n`), ']'] }),
    1,
  ),
  'YAML rows': listed('NAME:\n', (row) => `  - "${zeros(row)}"`, '', '\n'),
  'YAML cells': listed('NAME:\n', (row) => `- - ${cells(row, '\n  - ', '0')}`, '', '\n'),

  'JSON strings': json((puzzle) => puzzle),
  'JSON records': json((puzzle, id) => ({ id, title: '“Hard” ＆ fast', puzzle }), 1),
  'JSON rows': json((puzzle) => ({ start: matrix(puzzle) })),
  'indented JSON rows': json(matrix, 1),
  'JSON with a key for each row': json((puzzle) =>
    Object.fromEntries(rows(puzzle).map((row, index) => [`row${index}`, row])),
  ),
  'JSON with an object for each cell': json((puzzle) =>
    matrix(puzzle).map((row) => row.map((value) => ({ value, seen: 2 }))),
  ),
  'JSON with places': json((puzzle) => ({ givens: placed(puzzle).map(([row, col, value]) => ({ row, col, value })) })),
  'JSON with indexes': json((puzzle) =>
    placed(puzzle).map(([row, column, value]) => ({ index: 9 * row + column, value })),
  ),
  'JSON in a string': json((puzzle) => ({ saved: JSON.stringify({ grid: matrix(puzzle).flat() }) })),
  'JSON Lines': each((puzzle) => JSON.stringify({ puzzle, level: 2 })),
  'JSON Lines of lists': each((puzzle) => JSON.stringify(matrix(puzzle))),
  OpenSudoku: each(
    (puzzle) => `<game data="${zeros(puzzle)}"/>`,
    '\n',
    '<opensudoku>\n<name>＆ “co”</name>\n',
    '\n</opensudoku>',
  ),
  'XML with any names': xml((puzzle) => `<item><start>${puzzle}</start></item>`),
  'XML with drawn grids': xml((puzzle) => `<item><![CDATA[\n${nine(puzzle, spaced)}]]></item>`),
  'XML rows and cells': xml((puzzle) => `<item>${nine(puzzle, (row) => `<row>${tagged(row, 'c')}</row>`)}</item>`),
  'XML with spaced rows': xml(
    (puzzle) => `<item>${nine(puzzle, (row) => `<row>${cells(row, ' ', '0')}</row>`)}</item>`,
  ),
  'XML with places': xml(
    (puzzle) =>
      `<item>${placed(puzzle)
        .map(([r, c, v]) => `<cell row="${r}" col="${c}" value="${v}"/>`)
        .join('')}</item>`,
  ),
  'a table in Markdown': each(
    (puzzle) =>
      `Try:\n<table>\n${nine(puzzle, (row) => `<tr>${tagged(row, 'td').replaceAll('<td></td>', '<td>&nbsp;</td>')}</tr>`)}</table>`,
  ),
};
