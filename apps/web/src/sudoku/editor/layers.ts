import { type Rule, toolOf } from '@deduce/core/sudoku';
import { announce } from '../../frame/messages.ts';
import { focusCell } from '../board/element.ts';
import { layer } from './draft.ts';
import { givens } from './givens.ts';
import { toolHelp } from './MarkPad.tsx';
import { marks } from './marks.ts';
import { pen } from './pen.ts';
import { regions } from './regions.ts';

export const CONTROLS = { givens, regions, marks };

/** What to do on the present layer. */
export function instruction(): string {
  if (layer.value === 'marks') return `${pen.tool.title}: ${toolHelp()}`;
  return layer.value === 'givens'
    ? 'Type the givens row by row, with 0 for a blank, or paste. Rules has other sizes and kinds.'
    : 'Drag over cells, then press their region’s number. Or pick a number, and paint.';
}

/** Goes to the givens, the regions, or the tool of a type of rule. */
export function workOn(next: 'givens' | 'regions' | Rule['type']): void {
  const cursor = CONTROLS[layer.value].cursor.value;
  const isTool = next !== 'givens' && next !== 'regions';
  if (isTool) pen.type.value = next;
  layer.value = isTool ? 'marks' : next;
  CONTROLS[layer.value].reset();
  CONTROLS[layer.value].cursor.value = cursor;
  if (next === 'givens') givens.select(cursor);
  focusCell(cursor);
  announce(instruction());
}

/** The types of mark that the draft has, in the order that they came. */
export function usedTools(): Rule['type'][] {
  const types = new Set(pen.geometry.variant.rules.map(({ type }) => type));
  return [...types].filter((type) => toolOf(type).gesture !== 'switch');
}

/** Goes round the givens, the regions, and the tools that are in use. */
export function workOnNext(): void {
  const round = [...new Set(['givens', 'regions', ...usedTools(), pen.type.value] as const)];
  workOn(round[(round.indexOf(layer.value === 'marks' ? pen.type.value : layer.value) + 1) % round.length]);
}
