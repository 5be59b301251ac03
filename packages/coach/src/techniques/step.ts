import type { Candidate, Cell, House, Variant } from '@deduce/core/sudoku';
import type { Board } from '../board/board.ts';
import { cellsIn, type Move } from '../board/candidates.ts';
import type { Link, Statement } from '../words/statement.ts';
import type { EXAMPLES } from './examples.ts';

/** The id of a technique, as scripts and links use it. Each has an example. */
export type TechniqueId = keyof typeof EXAMPLES;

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
  /** What the rules forbid outright, where the step rests on that. */
  premises?: Statement[];
}

/** Some parts of a step. */
export type Parts<Detail = unknown> = Partial<Step<Detail>>;

/** A step from the parts that it has; its cells are otherwise those of its marks, and the other lists are empty. */
export function makeStep<Detail>(board: Board, id: TechniqueId, rating: number, parts: Parts<Detail>): Step<Detail> {
  const { place = [], remove = [], houses = [], marks = [], cells = cellsIn(marks), links = [], detail } = parts;
  const { variant } = board.geometry;
  const step = { technique: id, rating, place, remove, houses, cells, marks, links, detail: detail!, variant };
  return parts.premises === undefined ? step : { ...step, premises: parts.premises };
}

/** A rating plus some tenths, free of the error that adding 0.1 brings. */
export function plusTenths(rating: number, tenths: number): number {
  return Math.round(rating * 10 + tenths) / 10;
}
