// A puzzle's givens are all printed alike. A digit that differs from them was written in, or entered in an app.
import { type Cell, CLASSIC_GEOMETRY } from '@deduce/core/sudoku';
import type { Look } from './cells.ts';
import { OTHER } from './layers.ts';
import { unlikeness } from './likeness.ts';

const { cells, rowOf, columnOf } = CLASSIC_GEOMETRY;

/** Any puzzle has more givens than this, in one ink. */
const CROWD = 10;
/** Light, focus and the page's curve change across a grid, so a digit is held against this many of the nearest givens. */
const NEAREST = 7;
/** How far a given may differ from the others: in the log of its height, in its level, and in the log of its ink's strength. */
const [HEIGHT, DROP, STRENGTH] = [0.2, 0.1, 0.5];
/** The same for its hue. Coloured ink varies more, by this share of its colour, since a JPEG blurs colour. */
const [HUE, BLEED] = [0.07, 0.4];
/** The same for its shape, in times the usual difference between two prints of a digit. */
const SHAPE = 2.2;
/** The network's score for handwriting counts from here, in these steps. */
const [PRINTED, HAND] = [-3, 3.3];

/** A digit whose strangeness passes this is in doubt. */
export const ODD = 1.6;

/** The middle of some numbers, or 0 of none. */
function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? 0;
}

/** How likely it is that a cell holds some digit. */
export function digitOdds({ odds }: Look): number {
  return 1 - odds[0] - odds[OTHER];
}

function digitOf({ odds }: Look): number {
  return odds.indexOf(Math.max(...odds.slice(1, OTHER)), 1);
}

function strengthOf({ ink }: Look): number {
  return Math.max(0.01, (ink[0] + ink[1] + ink[2]) / 3);
}

/** An ink's colour, whatever its strength. Grey is all zeros. */
function hueOf(look: Look): number[] {
  return look.ink.map((channel) => (channel / strengthOf(look) - 1) / 3);
}

/** How unlike some ink a hue is. Up to 1 is alike. */
function hueGap(ink: readonly number[], hue: readonly number[]): number {
  return Math.hypot(...ink.map((channel, at) => channel - hue[at])) / (HUE + BLEED * Math.hypot(...ink));
}

/** The digits that are likeliest to be givens: printed, and of the blackest ink that many of them share. */
function modelsOf(looks: readonly Look[], digits: readonly Cell[]): Cell[] {
  const printed = digits
    .toSorted((one, other) => looks[one].hand - looks[other].hand)
    .filter((cell, at) => looks[cell].hand < 0 || at < CROWD);
  const hues = printed.map((cell) => hueOf(looks[cell]));
  const crowds = hues
    .toSorted((one, other) => Math.hypot(...one) - Math.hypot(...other))
    .map((ink) => printed.filter((_, at) => hueGap(ink, hues[at]) < 1));
  return crowds.find(({ length }) => length >= CROWD) ?? printed;
}

/** How unlike the models a cell's digit is, in all but its shape. */
function mannerOf(looks: readonly Look[], models: readonly Cell[], cell: Cell): number {
  const look = looks[cell];
  const away = (other: Cell): number => (rowOf(other) - rowOf(cell)) ** 2 + (columnOf(other) - columnOf(cell)) ** 2;
  const near = models
    .filter((other) => other !== cell)
    .toSorted((one, other) => away(one) - away(other))
    .slice(0, NEAREST);
  const usual = (measure: (look: Look) => number): number => median(near.map((other) => measure(looks[other])));
  if (near.length === 0) return 0;
  return Math.hypot(
    hueGap(
      [0, 1, 2].map((channel) => usual((other) => hueOf(other)[channel])),
      hueOf(look),
    ),
    Math.log(Math.max(0.01, look.height / usual(({ height }) => height))) / HEIGHT,
    (look.drop - usual(({ drop }) => drop)) / DROP,
    Math.log(strengthOf(look) / usual(strengthOf)) / STRENGTH,
    Math.max(0, look.hand - PRINTED) / HAND,
  );
}

/**
 * How far each digit's shape is from that of the printed ones of its value; `undefined` for one that has nothing to
 * vouch for it. Type repeats itself, and a hand does not.
 */
function shapesOf(
  looks: readonly Look[],
  digits: readonly Cell[],
  manners: readonly number[],
): Map<Cell, number | undefined> {
  const gaps = new Map(
    digits.map((cell) => {
      const others = digits.filter((other) => other !== cell && digitOf(looks[other]) === digitOf(looks[cell]));
      return [cell, new Map(others.map((other) => [other, unlikeness(looks[cell], looks[other])]))];
    }),
  );
  const nearest = (cell: Cell): number => Math.min(1, ...gaps.get(cell)!.values());
  const limit =
    SHAPE *
    (0.015 +
      median(
        digits
          .map(nearest)
          .toSorted((one, other) => one - other)
          .slice(0, 2 * CROWD),
      ));
  const rank = (cell: Cell): number => manners[cell] + Number(nearest(cell) > limit) + 0.02 * looks[cell].hand;
  return new Map(
    digits.map((cell) => {
      const own = gaps.get(cell)!;
      const [model] = [cell, ...own.keys()].toSorted((one, other) => rank(one) - rank(other));
      // Where two shapes have as good a claim to be the printed one, both are in doubt.
      const rivals = [...own].filter(([other]) => rank(other) < rank(model) + 0.5 && nearest(other) < limit);
      if (rivals.some(([, gap]) => gap > 2 * limit)) return [cell, 2];
      if (model === cell) return [cell, nearest(cell) < ODD * limit ? 0 : undefined];
      const prints = [...own].filter(([other]) => other === model || gaps.get(model)!.get(other)! < limit);
      return [cell, Math.min(...prints.map(([, gap]) => gap)) / limit];
    }),
  );
}

/** How unlike the givens each cell's digit is. Up to 1 is alike. */
export function strangeness(looks: readonly Look[]): number[] {
  const digits = cells.filter((cell) => digitOdds(looks[cell]) > 0.5);
  const models = modelsOf(looks, digits);
  const manners = cells.map((cell) => mannerOf(looks, models, cell));
  const shapes = shapesOf(looks, digits, manners);
  // A crease or a speck can spoil a given's shape, so that alone never rules one out.
  const strange = cells.map((cell) => Math.hypot(manners[cell], Math.min(1.15 * ODD, shapes.get(cell) ?? 0)));
  // Where one digit was written in, more are likely to have been.
  if (digits.filter((cell) => strange[cell] > 1.3 * ODD).length < 2) return strange;
  return strange.map(
    (each, cell) => 1.3 * Math.hypot(each, shapes.has(cell) && shapes.get(cell) === undefined ? 1.2 : 0),
  );
}
