import type { DisjointGroups } from '../rule.ts';
import { regionCells } from '../variant.ts';
import type { RuleKind } from './kind.ts';

export const disjointGroups: RuleKind<DisjointGroups> = {
  word: 'disjoint-groups',
  fields: [],
  tool: { title: 'Disjoint groups', gesture: 'switch' },
  name: () => 'disjoint groups rule',
  says: () => 'Cells in the same place of two regions hold different digits.',
  conditions(_, { digits }, variant) {
    const regions = regionCells(variant).filter((cells) => cells.length > 0);
    return digits.map((place) => ({
      type: 'distinct',
      // A draft's region may be too small to have the place.
      cells: regions.flatMap((cells) => cells[place - 1] ?? []),
      name: `disjoint group ${place}`,
    }));
  },
  fault: (_rule, _square, variant) =>
    regionCells(variant).some((cells) => cells.length > 0) ? undefined : 'needs a grid with regions',
};
