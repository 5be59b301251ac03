import type { Font, Glyph, Subset } from 'fontkit';

/** A PDF measures glyphs in thousandths of an em. */
const EM = 1000;
const MAPPINGS_A_BLOCK = 100;
/** The flag for a font whose glyphs go by number, and by no standard encoding. */
const SYMBOLIC = 4;

function hex(value: number): string {
  return value.toString(16).padStart(4, '0');
}

/** The table that turns glyphs back into text, for searching, copying and reading aloud. */
function unicodeMap(texts: ReadonlyMap<string, string>): string {
  const mappings = [...texts].map(
    ([code, text]) =>
      `<${code}> <${Array.from({ length: text.length }, (_, at) => hex(text.charCodeAt(at))).join('')}>`,
  );
  const lines = [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def 1 begincodespacerange <0000> <ffff> endcodespacerange',
  ];
  for (let start = 0; start < mappings.length; start += MAPPINGS_A_BLOCK) {
    const block = mappings.slice(start, start + MAPPINGS_A_BLOCK);
    lines.push(`${block.length} beginbfchar`, ...block, 'endbfchar');
  }
  return [...lines, 'endcmap CMapName currentdict /CMap defineresource pop end end'].join('\n');
}

/**
 * A font in a PDF, cut down to the glyphs that are used. PDFKit embeds a font only for its own `text`, which measures and
 * places each string anew: ten times too slowly for the million digits of a thick book.
 */
export class EmbeddedFont {
  /** What a page calls it. */
  readonly name: string;
  readonly reference: PDFKit.PDFKitReference;
  private readonly document: PDFKit.PDFDocument;
  private readonly font: Font;
  private readonly subset: Subset;
  private readonly codes = new Map<number, string>();
  private readonly texts = new Map<string, string>();
  private readonly widths: number[] = [0];

  constructor(document: PDFKit.PDFDocument, font: Font, index: number) {
    this.document = document;
    this.font = font;
    this.subset = font.createSubset();
    this.name = `F${index}`;
    this.reference = document.ref({});
  }

  /** The code that shows a glyph, which is from now on part of the subset. */
  codeOf(glyph: Glyph): string {
    let code = this.codes.get(glyph.id);
    if (code === undefined) {
      const number = this.subset.includeGlyph(glyph);
      code = hex(number);
      this.codes.set(glyph.id, code);
      this.widths[number] = this.scaled(glyph.advanceWidth);
      const text = String.fromCodePoint(...glyph.codePoints) || this.font.stringsForGlyph(glyph.id)[0];
      if (text !== undefined) this.texts.set(code, text);
    }
    return code;
  }

  /** Writes the font, once the last page has been. */
  end(): void {
    const { font } = this;
    const program = this.subset.encode();
    // PostScript outlines come as a bare table, which starts with its version; TrueType ones as a whole font.
    const isPostScript = program[0] === 1;
    const name = `${this.tag()}+${font.postscriptName?.replace(/[^\w-]/gu, '') || 'Font'}`;
    const { minX, minY, maxX, maxY } = font.bbox;
    const descriptor = this.written({
      Type: 'FontDescriptor',
      FontName: name,
      Flags: SYMBOLIC,
      FontBBox: [minX, minY, maxX, maxY].map((units) => this.scaled(units)),
      ItalicAngle: font.italicAngle,
      Ascent: this.scaled(font.ascent),
      Descent: this.scaled(font.descent),
      CapHeight: this.scaled(font.capHeight || font.ascent),
      StemV: 0,
      ...(isPostScript
        ? { FontFile3: this.written({ Subtype: 'CIDFontType0C' }, program) }
        : { FontFile2: this.written({ Length1: program.length }, program) }),
    });
    const glyphs = this.written({
      Type: 'Font',
      ...(isPostScript ? { Subtype: 'CIDFontType0' } : { Subtype: 'CIDFontType2', CIDToGIDMap: 'Identity' }),
      BaseFont: name,
      // To PDFKit, a plain string is a name and a boxed one is text.
      CIDSystemInfo: { Registry: Object('Adobe'), Ordering: Object('Identity'), Supplement: 0 },
      FontDescriptor: descriptor,
      W: [0, this.widths],
    });
    Object.assign(this.reference.data, {
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont: name,
      Encoding: 'Identity-H',
      DescendantFonts: [glyphs],
      ToUnicode: this.written({}, unicodeMap(this.texts)),
    });
    this.reference.end(undefined);
  }

  /** Six capitals that stand for this choice of glyphs, so that a tool which joins two books keeps their subsets apart. */
  private tag(): string {
    const number = [...this.codes.keys()].reduce((hash, id) => (hash * 31 + id) % 26 ** 6, 0);
    return String.fromCharCode(...[0, 1, 2, 3, 4, 5].map((place) => 65 + (Math.floor(number / 26 ** place) % 26)));
  }

  private scaled(units: number): number {
    return (units * EM) / this.font.unitsPerEm;
  }

  private written(dictionary: object, stream?: Uint8Array | string): PDFKit.PDFKitReference {
    const reference = this.document.ref(dictionary);
    reference.end(stream);
    return reference;
  }
}
