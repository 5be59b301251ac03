// Two colours along strong links. Each link has one true end, so one colour is true throughout and the other false.
import { type Candidate, type Cell, digitBit, hasDigit, type House } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { digitsIn, isSame } from '../../board/candidates.ts';
import type { Link } from '../../words/statement.ts';
import { makeStep, type Step, type TechniqueId } from '../step.ts';

/** A candidate with its colour: whether it is true when the first candidate of the colouring is. */
export interface Coloured extends Candidate {
  isTrue: boolean;
  /** The index of the candidate that it took its colour from, and the house that links them, unless a cell does. */
  parent: number;
  house?: House;
}

export interface Colouring {
  /** The candidates that the proof needs, each after its parent. */
  walk: Coloured[];
  /** Pairs of opposite colours, both of which rule out some candidate. */
  traps: Candidate[][];
  /** Or else why the first colour is false: two of it rule each other out, or some leave a cell with no candidate. */
  clash?: Clash;
}

export interface Clash {
  culprits: Candidate[];
  emptied?: Cell;
}

interface ColouringProof {
  remove: Candidate[];
  colouring: Colouring;
}

function clashes({ tables }: Board, one: Candidate, other: Candidate): boolean {
  return one.digit === other.digit ? tables.sees(one.cell, other.cell) : one.cell === other.cell;
}

/** Colours whatever strong links join to `start`, nearest first. With `acrossDigits`, two candidates of a cell are linked. */
function colourFrom(board: Board, start: Candidate, acrossDigits: boolean): Coloured[] {
  const all: Coloured[] = [{ cell: start.cell, digit: start.digit, isTrue: true, parent: 0 }];
  for (const [parent, { cell, digit, isTrue }] of all.entries()) {
    const add = (next: Candidate, house?: House): void => {
      if (all.some((each) => isSame(each, next))) return;
      all.push({ cell: next.cell, digit: next.digit, isTrue: !isTrue, parent, house });
    };
    for (const house of board.tables.housesOf(cell).filter((each) => size(board.placesOf(digit, each)) === 2)) {
      for (const other of board.cellsOf(digit, house)) add({ cell: other, digit }, house);
    }
    if (acrossDigits && size(board.candidates[cell]) === 2) for (const other of board.candidatesIn([cell])) add(other);
  }
  return all;
}

/** The part of a colouring that leads from the first of some candidates to the others, one path after another. */
function walkTo(board: Board, targets: Candidate[], acrossDigits: boolean): Coloured[] {
  const all = colourFrom(board, targets[0], acrossDigits);
  const pathTo = (at: number): number[] => (at === 0 ? [0] : [...pathTo(all[at].parent), at]);
  const kept = [...new Set(targets.flatMap((target) => pathTo(all.findIndex((each) => isSame(each, target)))))];
  return kept.map((at) => ({ ...all[at], parent: kept.indexOf(all[at].parent) }));
}

/** How much of the walk is needed. After a clash, the rest only extends the false colour. */
export function proofLength({ walk, clash }: Colouring): number {
  if (clash === undefined) return walk.length;
  return 1 + walk.findLastIndex((each) => clash.culprits.some((culprit) => isSame(culprit, each)));
}

function clashesIn(board: Board, side: Candidate[], acrossDigits: boolean): Clash[] {
  const found: Clash[] = side.flatMap((one, index) =>
    side.slice(index).flatMap((other) => (clashes(board, one, other) ? [{ culprits: [one, other] }] : [])),
  );
  if (found.length > 0 || !acrossDigits) return found;
  const digits = digitsIn(side);
  const exposed = board.geometry.cells.filter(
    (cell) => board.candidates[cell] !== 0 && (board.candidates[cell] & ~digits) === 0,
  );
  return exposed.flatMap((emptied) => {
    const options = board.candidatesIn([emptied]);
    const culprits = options.flatMap((option) => side.find((each) => clashes(board, each, option)) ?? []);
    return culprits.length === options.length ? [{ culprits, emptied }] : [];
  });
}

function arrowsOf(walk: Coloured[]): Link[] {
  const plain = ({ cell, digit }: Candidate): Candidate => ({ cell, digit });
  return walk.slice(1).map((to) => ({ from: plain(walk[to.parent]), to: plain(to), strong: true }));
}

/** What each colouring of `open` removes: a colour that is false, or the candidates that both colours rule out. */
export function colourings(board: Board, open: Candidate[], acrossDigits: boolean): ColouringProof[] {
  const found: ColouringProof[] = [];
  const done = new Uint16Array(board.grid.length);
  for (const start of open) {
    if (hasDigit(done[start.cell], start.digit)) continue;
    const all = colourFrom(board, start, acrossDigits);
    for (const { cell, digit } of all) done[cell] |= digitBit(digit);
    if (all.length < 4) continue;
    const sides = [true, false].map((colour) =>
      all.filter(({ isTrue }) => isTrue === colour).map(({ cell, digit }) => ({ cell, digit })),
    );
    for (const side of sides) {
      const proofs = clashesIn(board, side, acrossDigits).map((clash) => ({
        walk: walkTo(board, [...clash.culprits, ...side], acrossDigits),
        traps: [],
        clash,
      }));
      const shortest = proofs.sort((a, b) => proofLength(a) - proofLength(b)).at(0);
      if (shortest !== undefined) found.push({ remove: side, colouring: shortest });
    }
    const trapped = open.flatMap((victim) => {
      const one = sides[0].find((each) => clashes(board, each, victim));
      const other = one && sides[1].find((each) => clashes(board, each, victim));
      return one && other && !all.some((each) => isSame(each, victim)) ? [{ victim, pair: [one, other] }] : [];
    });
    if (trapped.length === 0) continue;
    const traps = trapped.map(({ pair }) => pair);
    const walk = walkTo(board, traps.flat(), acrossDigits);
    found.push({ remove: trapped.map(({ victim }) => victim), colouring: { walk, traps } });
  }
  return found;
}

export function colouringStep(board: Board, id: TechniqueId, rating: number, proof: ColouringProof): Step<Colouring> {
  const { remove, colouring: detail } = proof;
  const marks = detail.walk.map(({ cell, digit }) => ({ cell, digit }));
  return makeStep(board, id, rating, { remove, marks, links: arrowsOf(detail.walk), detail });
}
