import { BLANK, CELLS, columnOf, type Grid, rowOf } from '@deduce/core/sudoku';
import { grayscale, LineCapStyle, PageSizes, PDFDocument, type PDFFont, type PDFPage, StandardFonts } from 'pdf-lib';

/** A puzzle of a booklet. */
export interface Printed {
  givens: Grid;
  solution?: Grid;
  caption: string;
}

interface Layout {
  paper: 'a4' | 'letter';
  perPage: number;
  solutions?: boolean;
}

interface Fonts {
  plain: PDFFont;
  bold: PDFFont;
}

/** A grid's place on a page, in points, from its top left corner. */
interface Place {
  left: number;
  top: number;
  side: number;
}

const MARGIN = 48;
const GAP = 26;
const CAPTION = 18;
const SOLUTIONS_A_PAGE = 12;
const GREY = grayscale(0.35);

/** The places of `count` grids, in whichever number of columns makes them largest. */
function placesOn(width: number, height: number, count: number): Place[] {
  const sideWith = (columns: number): number => {
    const rows = Math.ceil(count / columns);
    return Math.min(
      (width - 2 * MARGIN - (columns - 1) * GAP) / columns,
      (height - 2 * MARGIN - (rows - 1) * GAP) / rows - CAPTION,
    );
  };
  const columns = [1, 2, 3].reduce((best, each) => (sideWith(each) > sideWith(best) ? each : best));
  const side = sideWith(columns);
  const rows = Math.ceil(count / columns);
  const spare = (height - 2 * MARGIN - rows * (side + CAPTION) - (rows - 1) * GAP) / (rows + 1);
  return Array.from({ length: count }, (_, index) => ({
    left: (width - columns * (side + GAP) + GAP) / 2 + (index % columns) * (side + GAP),
    top: height - MARGIN - spare - CAPTION - Math.floor(index / columns) * (side + CAPTION + GAP + spare),
    side,
  }));
}

function drawGrid(page: PDFPage, { left, top, side }: Place, givens: Grid, grid: Grid, fonts: Fonts): void {
  const step = side / 9;
  for (const line of [1, 2, 4, 5, 7, 8, 0, 3, 6, 9]) {
    const style =
      line % 3 === 0
        ? { thickness: 0.6 + side / 250, lineCap: LineCapStyle.Projecting }
        : { thickness: 0.4, color: GREY };
    page.drawLine({
      start: { x: left + line * step, y: top },
      end: { x: left + line * step, y: top - side },
      ...style,
    });
    page.drawLine({
      start: { x: left, y: top - line * step },
      end: { x: left + side, y: top - line * step },
      ...style,
    });
  }
  const size = step * 0.62;
  for (const cell of CELLS.filter((each) => grid[each] !== BLANK)) {
    const text = String(grid[cell]);
    const isGiven = givens[cell] !== BLANK;
    const font = isGiven ? fonts.bold : fonts.plain;
    const x = left + (columnOf(cell) + 0.5) * step - font.widthOfTextAtSize(text, size) / 2;
    page.drawText(text, {
      x,
      y: top - (rowOf(cell) + 0.5) * step - size * 0.35,
      size,
      font,
      color: isGiven ? undefined : GREY,
    });
  }
}

/** Lays out the puzzles and then, if asked, their solutions. */
export async function makeBooklet(
  puzzles: readonly Printed[],
  layout: Layout,
  onProgress: (fraction: number) => void,
): Promise<{ bytes: Uint8Array; pages: number }> {
  const document = await PDFDocument.create();
  document.setTitle('Sudoku');
  document.setCreator('Deduce');
  const fonts = {
    plain: await document.embedFont(StandardFonts.Helvetica),
    bold: await document.embedFont(StandardFonts.HelveticaBold),
  };
  const [width, height] = layout.paper === 'a4' ? PageSizes.A4 : PageSizes.Letter;
  const total = puzzles.length * (layout.solutions === true ? 2 : 1);
  let drawn = 0;

  const addSection = (items: { title: string; caption: string; givens: Grid; grid: Grid }[], perPage: number): void => {
    const places = placesOn(width, height, perPage);
    for (let first = 0; first < items.length; first += perPage) {
      const page = document.addPage([width, height]);
      const number = String(document.getPageCount());
      page.drawText(number, {
        x: (width - fonts.plain.widthOfTextAtSize(number, 9)) / 2,
        y: MARGIN / 2,
        size: 9,
        font: fonts.plain,
        color: GREY,
      });
      items.slice(first, first + perPage).forEach(({ title, caption, givens, grid }, index) => {
        const { left, top, side } = places[index];
        const size = side < 200 ? 8.5 : 11;
        page.drawText(title, { x: left, y: top + 6, size, font: fonts.bold });
        page.drawText(caption, {
          x: left + side - fonts.plain.widthOfTextAtSize(caption, size),
          y: top + 6,
          size,
          font: fonts.plain,
          color: GREY,
        });
        drawGrid(page, places[index], givens, grid, fonts);
        onProgress(++drawn / total);
      });
    }
  };

  addSection(
    puzzles.map(({ givens, caption }, index) => ({ title: `Puzzle ${index + 1}`, caption, givens, grid: givens })),
    layout.perPage,
  );
  const solved = puzzles.flatMap(({ givens, solution }, index) =>
    solution ? [{ title: `Solution ${index + 1}`, caption: '', givens, grid: solution }] : [],
  );
  if (layout.solutions === true) addSection(solved, SOLUTIONS_A_PAGE);
  return { bytes: await document.save(), pages: document.getPageCount() };
}
