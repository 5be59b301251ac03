import { type Box, type Mark, ruleAcross } from '../drawing.ts';
import type { Design } from './design.ts';
import type { Page } from './pages.ts';

/** The running head and the page number. A bound book has its title at the spine, and the rest at the outer edge. */
export function drawMargins(
  { head, isNumbered }: Page,
  number: number,
  title: string,
  box: Box,
  design: Design,
): Mark[] {
  const { marginPen: pen, headLine, footLine, isBound } = design;
  const edges = { left: box.left, centre: box.left + box.width / 2, right: box.left + box.width };
  const [outer, inner] = isBound && number % 2 === 1 ? (['right', 'left'] as const) : (['left', 'right'] as const);
  const foot = isBound ? outer : 'centre';
  const marks = isNumbered === true ? [pen.write(String(number), edges[foot], footLine, foot)] : [];
  if (head === undefined || !design.hasHeads) return marks;
  const bold = design.bold(isBound ? pen.size : design.sizes.caption + 2);
  const name = bold.clip(head, box.width * (isBound ? 0.5 : 1));
  return [
    ...marks,
    bold.write(name, edges[outer], headLine, outer),
    pen.write(
      isBound ? pen.clip(title, box.width - bold.widthOf(name) - 2 * pen.size) : '',
      edges[inner],
      headLine,
      inner,
    ),
    ruleAcross(box.left, headLine + 0.5 * pen.size, box.width, design.finest.line),
  ];
}
