import type { Position } from '@deduce/core/sudoku';
import { makePng, makeSvg, pictureOf } from '@deduce/press';
import { download } from '../ui/download.ts';
import { loadTypeface } from './fonts.ts';

export async function downloadPicture({ variant, givens, grid }: Position, format: 'svg' | 'png'): Promise<void> {
  const picture = pictureOf({ variant, givens }, await loadTypeface(), grid);
  download(`sudoku.${format}`, format === 'svg' ? makeSvg(picture) : [makePng(picture)]);
}
