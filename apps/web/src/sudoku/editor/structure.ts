import { capitalised, counted } from '@deduce/core';
import { clueCells, faultOf, type Geometry, regionFlaws, symbolOf } from '@deduce/core/sudoku';
import { type Fault, named } from '../open/verdict.ts';

/** The first region or rule of a draft that no puzzle can have, with its cells. */
export function structureFault(geometry: Geometry): Fault | undefined {
  const { variant } = geometry;
  const uneven = regionFlaws(variant).find(({ type }) => type === 'size');
  if (uneven) {
    const { cells } = uneven;
    const name = `Region ${symbolOf(variant.regions[cells[0]] + 1)}`;
    const text = `${name} has ${counted(cells.length, 'cell')}, and needs ${variant.size}: ${named(cells, geometry)}.`;
    return { title: 'Uneven regions', text, cells };
  }
  const fault = faultOf(variant);
  if (fault === undefined) return undefined;
  const index = variant.rules.findIndex((rule) => faultOf({ ...variant, rules: [rule] }) === fault);
  const cells = index < 0 ? [] : clueCells({ variant, givens: new Uint8Array() }, { type: 'rule', index });
  return { title: 'Impossible rule', text: `${capitalised(fault)}.`, cells };
}

/** Regions that are missing, or in pieces. Such a puzzle can be solved and played, but is seldom what was meant. */
export function regionDoubt({ variant }: Geometry): Fault | undefined {
  const flaws = regionFlaws(variant);
  if (flaws.length === 0) return undefined;
  return {
    title: flaws[0].type === 'missing' ? 'Missing regions' : 'Region in pieces',
    text: `${capitalised(flaws.map(({ message }) => message).join(', and '))}.`,
    cells: flaws[0].cells,
  };
}
