import { capitalised, counted } from '@deduce/core';
import { boxedVariant, faultOf, type Geometry, symbolOf } from '@deduce/core/sudoku';
import { type Fault, named } from '../open/verdict.ts';

/** The first region or rule of a draft that no puzzle can have, with its cells. */
export function structureFault(geometry: Geometry): Fault | undefined {
  const { size, regions, rules } = geometry.variant;
  for (const number of geometry.digits) {
    const cells = geometry.cells.filter((cell) => regions[cell] === number - 1);
    if (cells.length === 0 || cells.length === size) continue;
    const text = `Region ${symbolOf(number)} has ${counted(cells.length, 'cell')}, and needs ${size}: ${named(cells, geometry)}.`;
    return { title: 'Uneven regions', text, cells };
  }
  for (const cage of rules.filter((rule) => rule.type === 'cage')) {
    const fault = faultOf(boxedVariant(size, [cage]));
    if (fault !== undefined)
      return { title: 'Impossible cage', text: `${capitalised(fault)}.`, cells: [...cage.cells] };
  }
  return undefined;
}
