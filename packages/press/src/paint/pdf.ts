import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import type { Book } from '../book/book.ts';
import { EmbeddedFont } from './pdf-font.ts';
import { PageContent } from './pdf-page.ts';

/** How long it paints before it hands over what it has, and lets a progress bar or a Cancel button have its turn. */
const TURN_MS = 40;

/** A book as a PDF, in pieces. One page is held at a time. `onProgress` hears what share of them is done. */
export async function* makePdf(
  book: Pick<Book, 'title' | 'author' | 'isBound' | 'pageCount' | 'page'>,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<Uint8Array> {
  const { title, author, isBound, pageCount } = book;
  const document = new PDFDocument({
    autoFirstPage: false,
    // Otherwise it loads Helvetica, which would not be embedded.
    font: '',
    pdfVersion: '1.5',
    info: { Title: title, Creator: 'Deduce', ...(author !== undefined && { Author: author }) },
    ...(isBound && { pageLayout: 'twoPageRight' }),
  });
  const pieces: Uint8Array[] = [];
  document.on('data', (piece: Uint8Array) => pieces.push(piece));
  const ended = new Promise((resolve, reject) => document.on('end', resolve).on('error', reject));

  const fonts = new Map<Font, EmbeddedFont>();
  function embed(font: Font): EmbeddedFont {
    let embedded = fonts.get(font);
    if (embedded === undefined) fonts.set(font, (embedded = new EmbeddedFont(document, font, fonts.size)));
    document.page.fonts[embedded.name] = embedded.reference;
    return embedded;
  }

  for (let number = 1, turnEnd = Date.now() + TURN_MS; number <= pageCount; number++) {
    const { width, height, marks } = book.page(number);
    document.addPage({ size: [width, height] });
    const content = new PageContent(embed);
    for (const mark of marks) content.add(mark);
    document.addContent(content.end());
    if (Date.now() < turnEnd) continue;
    onProgress?.(number / pageCount);
    await new Promise((resolve) => setTimeout(resolve));
    yield joined(pieces.splice(0));
    turnEnd = Date.now() + TURN_MS;
  }
  for (const font of fonts.values()) font.end();
  document.end();
  await ended;
  yield joined(pieces);
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}
