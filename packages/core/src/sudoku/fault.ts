import type { Cell } from './cell.ts';
import type { Rule } from './rule.ts';
import { kindOf } from './rules/lookup.ts';
import { MAX_SIZE, MIN_SIZE, Square } from './square.ts';
import { NO_REGION, type Variant } from './variant.ts';

function named(square: Square, cells: readonly Cell[]): string {
  return cells.map(square.cellName).join(' ');
}

function regionFault(square: Square, regions: readonly number[]): string | undefined {
  const { size, cellCount, cells } = square;
  if (regions.length !== cellCount) return `the regions cover ${regions.length} cells, need ${cellCount}`;
  for (const region of new Set(regions)) {
    if (region === NO_REGION) continue;
    const own = cells.filter((cell) => regions[cell] === region);
    if (own.length !== size) return `the region of ${named(square, own)} has ${own.length} cells, need ${size}`;
    if (!cells.slice(0, size).includes(region)) return `the region of ${named(square, own)} is not one of ${size}`;
  }
  return undefined;
}

/** The cells that a rule's own data lists. */
export function listedCells(rule: Rule): readonly Cell[] | undefined {
  if ('copy' in rule) return [...rule.cells, ...rule.copy];
  if ('cells' in rule) return rule.cells;
  if ('bulb' in rule) return [...rule.bulb, ...rule.line];
  return 'cell' in rule ? [rule.cell] : undefined;
}

function ruleFault(square: Square, rule: Rule, variant: Variant): string | undefined {
  const kind = kindOf(rule);
  const listed = listedCells(rule);
  if (listed?.length === 0) return `a rule of the type ${rule.type} has no cells`;
  if (listed?.some((cell) => square.cells[cell] !== cell)) return `a rule of the type ${rule.type} leaves the grid`;
  const where = `the ${kind.name(rule, square)}${listed === undefined ? '' : ` (${named(square, listed)})`}`;
  const fault = kind.fault?.(rule, square, variant);
  if (fault !== undefined) return `${where} ${fault}`;
  for (const { type, cells } of listed === undefined ? [] : kind.conditions(rule, square, variant)) {
    if (new Set(cells).size < cells.length) return `${where} has a cell twice`;
    if (type === 'distinct' && cells.length > square.size) return `${where} has more cells than there are digits`;
  }
  return undefined;
}

/** Two cages that share a cell. Setters draw these on purpose, so only a format that forbids them should ask. */
export function overlapOf({ size, rules }: Variant): string | undefined {
  const square = new Square(size);
  const cages = rules.filter((rule) => rule.type === 'cage');
  for (const [index, one] of cages.entries()) {
    for (const other of cages.slice(0, index)) {
      const shared = one.cells.filter((cell) => other.cells.includes(cell));
      if (shared.length === 0) continue;
      return `the cages of ${named(square, other.cells)} and of ${named(square, one.cells)} overlap at ${named(square, shared)}`;
    }
  }
  return undefined;
}

/** What is wrong with a variant's structure, naming the cells; `undefined` if it is sound. */
export function faultOf(variant: Variant): string | undefined {
  const { size, regions, rules } = variant;
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    return `the size is ${size}, and must be from ${MIN_SIZE} to ${MAX_SIZE}`;
  }
  const square = new Square(size);
  return rules.reduce((fault, rule) => fault ?? ruleFault(square, rule, variant), regionFault(square, regions));
}
