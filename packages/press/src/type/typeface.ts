import { Face } from './face.ts';
import { Family } from './family.ts';

/** The fonts of a book or a picture. */
export interface Typeface {
  regular: Family;
  bold: Family;
  /** For what stands in a grid. */
  digits: { regular: Family; bold: Family };
}

/**
 * The grids are proportioned for Source Sans 3, regular and semibold, so `regular` and `bold` are best those two files.
 * Words are set in `preferred` as far as it has their characters.
 */
export function typefaceOf(regular: Uint8Array, bold: Uint8Array, preferred?: Face): Typeface {
  const [light, heavy] = [regular, bold].map((bytes) => {
    const face = Face.open(bytes);
    if (!face.ok) throw new Error(`the font cannot be used: ${face.error}`);
    return face.value;
  });
  const first = preferred === undefined ? [] : [preferred];
  return {
    regular: new Family([...first, light]),
    bold: new Family([...first, heavy]),
    digits: { regular: new Family([light]), bold: new Family([heavy]) },
  };
}
