// What a chain is made of.
import {
  type Candidate,
  type Cell,
  type Digit,
  digitBit,
  type DigitSet,
  digitsOf,
  type House,
} from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import { inCells } from '../../board/candidates.ts';
import type { Tables } from '../../board/tables.ts';
import { type AlmostLockedSet, holdersOf } from './almost-locked-set.ts';

/** The claim that a digit is in one of some cells: a candidate, a group, or a digit of an almost locked set. */
export interface ChainNode {
  digit: Digit;
  cells: Cell[];
}

/** If `from` is false, `to` is true. With neither `house` nor `set`, they are the two candidates of one cell. */
export interface StrongLink {
  from: ChainNode;
  to: ChainNode;
  /** The house in which their digit has no other place. */
  house?: House;
  /** The set of several cells in which they are two digits. */
  set?: AlmostLockedSet;
  /** With this, `to` is a cell outside the set, and these are its other candidates, which the locked set takes from it. */
  taken?: DigitSet;
}

/** Strong links, each of which starts at a node that the end of the one before rules out. In a loop, the first does too. */
export interface Chain {
  links: StrongLink[];
  isLoop: boolean;
}

export function nodeOf({ cell, digit }: Candidate): ChainNode {
  return { digit, cells: [cell] };
}

/** A digit of a set. */
export function nodeIn(set: AlmostLockedSet, digit: Digit): ChainNode {
  return { digit, cells: holdersOf(set, digit) };
}

/** A set that has lost one digit holds another. */
export function linkThrough(set: AlmostLockedSet, lost: Digit, held: Digit): StrongLink {
  return { from: nodeIn(set, lost), to: nodeIn(set, held), set: set.cells.length > 1 ? set : undefined };
}

export function candidatesOf({ digit, cells }: ChainNode): Candidate[] {
  return inCells(digit, cells);
}

/** The cells of some nodes, each once. */
export function cellsOfNodes(nodes: readonly ChainNode[]): Cell[] {
  return [...new Set(nodes.flatMap(({ cells }) => cells))];
}

/** Whether two nodes are about the same single cell. */
export function inOneCell(one: ChainNode, other: ChainNode): boolean {
  return one.cells.length === 1 && other.cells.length === 1 && one.cells[0] === other.cells[0];
}

export function isSameNode(one: ChainNode, other: ChainNode): boolean {
  return one.digit === other.digit && one.cells.join() === other.cells.join();
}

/** Whether two nodes cannot both be true: a weak link. */
export function excludes(one: ChainNode, other: ChainNode, { sees }: Tables): boolean {
  if (one.digit !== other.digit) return inOneCell(one, other);
  return one.cells.every((near) => other.cells.every((far) => sees(near, far)));
}

/** The nodes along some links, false and true in turn. */
export function nodesAlong(links: readonly StrongLink[]): ChainNode[] {
  return links.flatMap(({ from, to }) => [from, to]);
}

/** The first node of a chain, and the last. */
export function endsOf(links: readonly StrongLink[]): [ChainNode, ChainNode] {
  return [links[0].from, links[links.length - 1].to];
}

/** Whether a link has a group: two or three cells where a line crosses a region. */
export function isGrouped({ from, to, house }: StrongLink): boolean {
  return house !== undefined && from.cells.length + to.cells.length > 2;
}

/** How hard a link is to follow. A plain one counts its two nodes, as the scale does. */
export function effortOf(link: StrongLink): number {
  const { set, taken = 0 } = link;
  return 2 + (set?.cells.length ?? (isGrouped(link) ? 1 : 0)) + size(taken);
}

export function totalEffort(links: readonly StrongLink[]): number {
  return links.reduce((sum, link) => sum + effortOf(link), 0);
}

/** The links along candidates that are false and true in turn, on a board where no pointing or claiming is left. */
export function linksAlong(candidates: readonly Candidate[], tables: Tables): StrongLink[] {
  return Array.from({ length: candidates.length / 2 }, (_, index) => {
    const [from, to] = candidates.slice(2 * index);
    const house = from.cell === to.cell ? undefined : tables.sharedHouse([from.cell, to.cell]);
    return { from: nodeOf(from), to: nodeOf(to), house };
  });
}

/**
 * What a chain proves, as lists of nodes of which one is true: its two ends. A loop proves that of every weak link,
 * and each of its sets loses only a linking digit, and so holds the others.
 */
export function outcomesOf({ links, isLoop }: Chain): ChainNode[][] {
  if (!isLoop) return [endsOf(links)];
  return links.flatMap(({ from, to, set }, index) => {
    const weak = [to, links[(index + 1) % links.length].from];
    if (set === undefined) return [weak];
    const held = digitsOf(set.digits & ~digitBit(from.digit) & ~digitBit(to.digit));
    return [...held.map((digit) => [nodeIn(set, digit)]), weak];
  });
}

/** Those of some candidates that every one of `nodes` rules out. */
export function ruledOut(nodes: readonly ChainNode[], candidates: readonly Candidate[], tables: Tables): Candidate[] {
  return candidates.filter((candidate) => nodes.every((node) => excludes(node, nodeOf(candidate), tables)));
}
