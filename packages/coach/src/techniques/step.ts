import type { Candidate, Cell, House, Variant } from '@deduce/core/sudoku';
import type { Board } from '../board/board.ts';
import type { Move } from '../board/candidates.ts';
import type { Link, Statement } from '../words/statement.ts';

/** The id of a technique, as scripts and links use it. */
export type TechniqueId =
  | 'full-house'
  | 'hidden-single'
  | 'naked-single'
  | `${'' | 'direct-'}${'pointing' | 'claiming'}`
  | `direct-hidden-${'pair' | 'triple'}`
  | `${'naked' | 'hidden'}-${'pair' | 'triple' | 'quad'}`
  | `${'' | 'finned-'}${'x-wing' | 'swordfish' | 'jellyfish'}`
  | 'skyscraper'
  | 'two-string-kite'
  | 'turbot-fish'
  | 'empty-rectangle'
  | 'strong-links'
  | 'simple-coloring'
  | 'xy-wing'
  | 'xyz-wing'
  | 'w-wing'
  | 'als-xz'
  | 'unique-rectangle'
  | 'unique-loop'
  | 'hidden-rectangle'
  | 'bug'
  | 'aligned-exclusion'
  | 'x-chain'
  | 'xy-chain'
  | 'aic'
  | 'remote-pair'
  | 'avoidable-rectangle'
  | 'sue-de-coq'
  | '3d-medusa'
  | 'continuous-loop'
  | 'grouped-chain'
  | 'als-xy-wing'
  | 'als-chain'
  | 'death-blossom'
  | 'forcing-chain'
  | `cage-${'single' | 'combination'}`
  | 'rule-of-45'
  | 'innies-outies'
  | 'locked-in-cage'
  | 'leftovers'
  | 'common-peer'
  | 'rule';

/** One deduction, as plain data from which its sentences and its drawing are made. */
export interface Step<Detail = unknown> extends Move {
  technique: TechniqueId;
  /** Its difficulty on the Sudoku Explainer scale. Outside classic Sudoku it is an estimate, which gives the level. */
  rating: number;
  /** The houses to look at. */
  houses: House[];
  /** The cells of the pattern. */
  cells: Cell[];
  /** The candidates of the pattern. */
  marks: Candidate[];
  /** The arrows of a chain. */
  links: Link[];
  /** What else `describe` needs. Its shape is private to the technique. */
  detail: Detail;
  /** The size, regions and rules of its puzzle. */
  variant: Variant;
  /** What the rules forbid outright, where a single rests on that. */
  premises?: Statement[];
}

/** A step from the parts that it has; the other lists are empty. */
export function makeStep<Detail>(
  board: Board,
  parts: Pick<Step<Detail>, 'technique' | 'rating' | 'detail'> & Partial<Step<Detail>>,
): Step<Detail> {
  return {
    technique: parts.technique,
    rating: parts.rating,
    place: parts.place ?? [],
    remove: parts.remove ?? [],
    houses: parts.houses ?? [],
    cells: parts.cells ?? [],
    marks: parts.marks ?? [],
    links: parts.links ?? [],
    detail: parts.detail,
    variant: board.geometry.variant,
  };
}

/** A rating plus some tenths, free of the error that adding 0.1 brings. */
export function plusTenths(rating: number, tenths: number): number {
  return Math.round(rating * 10 + tenths) / 10;
}
