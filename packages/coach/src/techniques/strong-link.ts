import { type Cell, type Digit, DIGITS, type House, houseName } from '@deduce/core/sudoku';
import { size } from '../bits.ts';
import type { Board } from '../board.ts';
import { cellsAt, CROSSINGS, FIRST_REGION, HOUSE_BITS, HOUSE_COUNT, type Places, sharedHouses } from '../geometry.ts';
import { agree, cellList, houseList } from '../phrases.ts';
import { type Link, makeStep, type Step, type TechniqueId } from '../step.ts';
import type { Wording } from '../technique.ts';

/** A digit's places in a house, in two sides. If it is not on one side, it is on the other. */
export interface StrongLink {
  house: House;
  from: Cell[];
  to: Cell[];
}

/** Strong links on one digit, where each one's `to` shares a house with the next one's `from`. */
export type LinkChain = StrongLink[];

interface Oriented extends StrongLink {
  /** The houses that hold all of each side, as bits. */
  fromHouses: number;
  toHouses: number;
  /** Every house that any of its cells is in. */
  touched: number;
}

/** Whether a side is a group of cells where a line crosses a region, rather than a single cell. */
export function isGrouped({ from, to }: StrongLink): boolean {
  return from.length + to.length > 2;
}

function sidesOf(house: House, places: Places): Places[] {
  if (size(places) === 2) return [places & -places, places & (places - 1)];
  const fits = (side: Places): boolean =>
    side !== 0 && CROSSINGS[house].some((crossing) => (side & ~crossing.places) === 0);
  const sides = CROSSINGS[house]
    .map((crossing) => places & crossing.places)
    .filter((side) => side !== 0 && fits(places & ~side));
  return [...new Set(sides.flatMap((side) => [side, places & ~side]))];
}

function linksOf(board: Board, digit: Digit, withGroups: boolean): Oriented[] {
  const links: Oriented[] = [];
  for (let house = 0; house < HOUSE_COUNT; house++) {
    const places = board.placesOf(digit, house);
    if (size(places) < 2 || size(places) > (withGroups ? 6 : 2)) continue;
    for (const side of sidesOf(house, places)) {
      const [from, to] = [cellsAt(house, side), cellsAt(house, places & ~side)];
      let touched = 0;
      for (const cell of from) touched |= HOUSE_BITS[cell];
      for (const cell of to) touched |= HOUSE_BITS[cell];
      links.push({ house, from, to, fromHouses: sharedHouses(from), toHouses: sharedHouses(to), touched });
    }
  }
  return links;
}

function stepOf(board: Board, digit: Digit, chain: Oriented[], classify: Classify): Step<LinkChain> | undefined {
  let remove = board.seeingAll(digit, chain[0].from.concat(chain[chain.length - 1].to));
  if (remove.length === 0) return undefined;
  const own = chain.reduce((houses, { house }) => houses | (1 << house), 0);
  remove = remove.filter(({ cell }) => (HOUSE_BITS[cell] & own) === 0);
  const kind = remove.length > 0 ? classify(chain) : undefined;
  if (kind === undefined) return undefined;
  const sides = chain.flatMap(({ from, to }) => [from, to]);
  const links = sides
    .slice(1)
    .map((side, index): Link => ({
      from: { cell: sides[index][0], digit },
      to: { cell: side[0], digit },
      strong: index % 2 === 0,
    }));
  const cells = sides.flat();
  const detail = chain.map(({ house, from, to }) => ({ house, from, to }));
  return makeStep({
    ...kind,
    remove,
    houses: chain.map(({ house }) => house),
    cells,
    marks: cells.map((cell) => ({ cell, digit })),
    links,
    detail,
  });
}

/** Names and rates a chain, or leaves it out. */
export type Classify = (chain: LinkChain) => { technique: TechniqueId; rating: number } | undefined;

/** Every chain of `length` strong links that share no cell, and whose two ends rule something out. */
export function findLinkChains(
  board: Board,
  length: number,
  withGroups: boolean,
  classify: Classify,
): Step<LinkChain>[] {
  const steps: Step<LinkChain>[] = [];
  for (const digit of DIGITS) {
    const links = linksOf(board, digit, withGroups);
    const chain: Oriented[] = [];
    const extend = (touched: number, exits: number): void => {
      const isLast = chain.length === length - 1;
      for (const link of links) {
        if ((link.fromHouses & exits) === 0 || (touched & (1 << link.house)) !== 0) continue;
        // Each chain is met from both of its ends.
        if (isLast && link.house < chain[0].house) continue;
        chain.push(link);
        const step = isLast
          ? stepOf(board, digit, chain, classify)
          : void extend(touched | link.touched, link.toHouses);
        if (step !== undefined) steps.push(step);
        chain.pop();
      }
    };
    extend(0, -1);
  }
  return steps;
}

/** How many links of a chain are in rows, in columns and in regions. */
export function countKinds(chain: LinkChain): { rows: number; columns: number; regions: number } {
  const count = (first: House): number => chain.filter(({ house }) => house >= first && house < first + 9).length;
  return { rows: count(0), columns: count(9), regions: count(FIRST_REGION) };
}

export function describeLinkChain({ houses, marks: [{ digit }], detail: chain }: Step<LinkChain>): Wording {
  const either = (cells: Cell[]): string => cellList(cells, 'or');
  const start = chain[0].from;
  const steps = chain.map(({ house, from, to }, index) => {
    const ruledOut =
      index === 0
        ? `If the ${digit} of ${houseName(house)} is not in ${either(from)}, it`
        : `That rules out ${cellList(from)}, so the ${digit} of ${houseName(house)}`;
    return `${ruledOut} is in ${either(to)}.`;
  });
  const ends = [...start, ...chain[chain.length - 1].to];
  return {
    look: `Look at the ${digit}s in ${houseList(houses)}.`,
    reason: `${steps.join(' ')} So ${either(ends)} is ${digit}, and no cell that sees ${agree(ends.slice(1), 'both', 'them all')} can be.`,
  };
}
