import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

/** Loads a face of a Fontsource package, and gives the name by which a canvas knows it. */
export function loadFont(family: string, weight: number = 400): string {
  const name = `${family}-${weight}`;
  if (GlobalFonts.has(name)) return name;
  const path = createRequire(import.meta.url).resolve(
    `@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`,
  );
  if (!GlobalFonts.registerFromPath(path, name)) throw new Error(`${path} is not a font`);
  return name;
}
