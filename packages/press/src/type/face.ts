import { failure, type Result, success } from '@deduce/core';
import { create, type Font, type Glyph } from 'fontkit';

/** A glyph and where it stands, in ems across and up from the start of its text. */
export interface PlacedGlyph {
  /** @internal */
  font: Font;
  /** @internal */
  glyph: Glyph;
  x: number;
  y: number;
  /** Its own width, without kerning. */
  advance: number;
}

/** Some text as glyphs. Its width is in ems. */
export interface Shaped {
  glyphs: readonly PlacedGlyph[];
  width: number;
}

/** Joiners and the like, which need no glyph. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;

/** One font file. */
export class Face {
  private readonly font: Font;

  private constructor(font: Font) {
    this.font = font;
  }

  /** Opens a TrueType, OpenType or WOFF font, or the first of a collection, if a PDF can hold it. */
  static open(bytes: Uint8Array): Result<Face> {
    try {
      const file = create(bytes);
      const font = 'fonts' in file ? file.fonts[0] : file;
      if (font.type === 'WOFF2') return failure('a WOFF2 font cannot be embedded; use its .ttf or .otf file');
      if (font['OS/2']?.fsType.noEmbedding) return failure('its licence does not allow it to be embedded');
      // Tables are read on demand, so a trial now finds the damage before a book is begun.
      const trial = font.createSubset();
      for (const glyph of font.layout('1').glyphs) trial.includeGlyph(glyph);
      trial.encode();
      return success(new Face(font));
    } catch {
      return failure('not a whole TrueType or OpenType font with outlines');
    }
  }

  has(text: string): boolean {
    return Array.from(text.replace(UNSEEN, '')).every((each) =>
      this.font.hasGlyphForCodePoint(each.codePointAt(0) ?? 0),
    );
  }

  /** Applies the font's kerning, ligatures and joining forms. */
  shape(text: string): Shaped {
    const { font } = this;
    const em = font.unitsPerEm;
    const { glyphs, positions } = font.layout(text);
    let width = 0;
    const placed = positions.map(({ xOffset, yOffset, xAdvance }, index): PlacedGlyph => {
      const [glyph, x] = [glyphs[index], width + xOffset / em];
      width += xAdvance / em;
      return { font, glyph, x, y: yOffset / em, advance: glyph.advanceWidth / em };
    });
    return { glyphs: placed, width };
  }
}
