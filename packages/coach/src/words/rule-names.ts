// Names that tell each rule of a puzzle from the others.
import { type Cell, type Geometry, type Rule, ruleName } from '@deduce/core/sudoku';

/** The cells that a rule is drawn on, or that a little killer points along. */
export function markedBy(rule: Rule, geometry: Geometry): readonly Cell[] {
  if ('step' in rule) return geometry.ray(rule.outside, rule.step);
  if ('bulb' in rule) return [...new Set([...rule.bulb, ...rule.line])];
  if ('cell' in rule) return [rule.cell];
  return 'cells' in rule ? rule.cells : [];
}

/** A cage is known by the cell that has its sum. */
function plainName(rule: Rule, geometry: Geometry): string {
  const corner = rule.type === 'cage' ? ` at ${geometry.cellName(Math.min(...rule.cells))}` : '';
  return `the ${ruleName(rule, geometry)}${corner}`;
}

/** Where a rule is, and its namesakes are not. */
function placeOf(rule: Rule, namesakes: Rule[], geometry: Geometry): string {
  const { cellName } = geometry;
  const cells = markedBy(rule, geometry);
  if (cells.length === 1) return ` at ${cellName(cells[0])}`;
  if ('step' in rule) return ` from ${cellName(cells[0])} to ${cellName(cells.at(-1)!)}`;
  if ('outside' in rule) {
    const [row, column] = rule.outside;
    return geometry.has(row, 0) ? ` in row ${row + 1}` : ` in column ${column + 1}`;
  }
  if (cells.length === 0) return '';
  const own = cells.find((cell) => namesakes.every((other) => !markedBy(other, geometry).includes(cell)));
  return own === undefined ? ` that ends at ${cellName(cells.at(-1)!)}` : ` through ${cellName(own)}`;
}

const known = new WeakMap<Geometry, Map<string, Rule[]>>();

function rulesByName(geometry: Geometry): Map<string, Rule[]> {
  let byName = known.get(geometry);
  if (byName !== undefined) return byName;
  known.set(geometry, (byName = new Map<string, Rule[]>()));
  for (const rule of geometry.variant.rules) {
    const name = plainName(rule, geometry);
    byName.set(name, [...(byName.get(name) ?? []), rule]);
  }
  return byName;
}

/** `the arrow from r1c1`, or where two arrows start there, `the arrow from r1c1 through r2c2`. */
export function nameOf(rule: Rule, geometry: Geometry): string {
  const name = plainName(rule, geometry);
  const alike = rulesByName(geometry).get(name) ?? [];
  // A step that has come from a worker has a copy of its rule.
  const namesakes = alike.length < 2 ? [] : alike.filter((other) => JSON.stringify(other) !== JSON.stringify(rule));
  return namesakes.length === 0 ? name : name + placeOf(rule, namesakes, geometry);
}
