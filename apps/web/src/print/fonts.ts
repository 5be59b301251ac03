import { type Typeface, typefaceOf } from '@deduce/press';
import regular from 'source-sans/WOFF/TTF/SourceSans3-Regular.ttf.woff?url';
import bold from 'source-sans/WOFF/TTF/SourceSans3-Semibold.ttf.woff?url';

let typeface: Typeface | undefined;

async function fetchFont(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error('a font could not be loaded. Reloading the page may help.');
  return new Uint8Array(await response.arrayBuffer());
}

export async function loadTypeface(): Promise<Typeface> {
  return (typeface ??= typefaceOf(...(await Promise.all([fetchFont(regular), fetchFont(bold)]))));
}
