import type { Random } from '@deduce/core';
import { BLANK, type Cell, clueCount, geometryOf, type Grid, type Puzzle, type Variant } from '@deduce/core/sudoku';
import { orbitsOf } from '../../symmetry.ts';
import type { Aim, Look } from '../aim.ts';
import { Uniqueness } from '../uniqueness.ts';
import { type Motif, withMotifs } from './layout.ts';

/** How often a draft is made easier or harder before its marks are given up. */
const MOST_CHANGES = 60;
/** How many clues are offered in exchange to a draft that is too easy, and can spare none. */
const MOST_SWAPS = 6;
/** A mark on a cell speaks as much against giving it as this many givens among its peers. */
const MARK_COST = 2;

/** Cells that are given together or not at all. */
type Orbit = readonly Cell[];
type Clue = Motif | Orbit;

interface Draft extends Puzzle {
  motifs: readonly Motif[];
  orbits: readonly Orbit[];
}

/** Chooses the givens of a puzzle with marks, and which of the marks it keeps. */
export class Thinner {
  private readonly base: Variant;
  private readonly solution: Grid;
  private readonly aim: Aim & Look;
  private readonly looksWell: (motifs: readonly Motif[]) => boolean;
  private readonly random: Random;
  private readonly empty: Grid;
  private readonly orbits: Orbit[];

  /** No mark goes unless the others satisfy `looksWell`. */
  constructor(
    base: Variant,
    solution: Grid,
    aim: Aim & Look,
    looksWell: (motifs: readonly Motif[]) => boolean,
    random: Random,
  ) {
    this.base = base;
    this.solution = solution;
    this.aim = aim;
    this.looksWell = looksWell;
    this.random = random;
    this.orbits = random.shuffle(orbitsOf(aim.symmetry, base.size).slice());
    this.empty = new Uint8Array(solution.length);
  }

  /**
   * A puzzle that meets the aim with some of these marks, if one turns up. The first marks are the first to go.
   * If `isStrict`, none may stay only for the look of the grid.
   */
  thin(motifs: readonly Motif[], isStrict: boolean): Puzzle | undefined {
    const isSpare = (fewer: Draft, motif: Clue): boolean => this.skims(fewer, cellsOf(motif));
    const plain = this.without(this.withGivens(motifs), motifs, isSpare);
    if (isStrict && plain.motifs.some((motif) => isSpare(this.toggled(plain, motif), motif))) return undefined;
    const right = this.steer(plain, motifs);
    if (right === undefined) return undefined;
    const isRight = (fewer: Draft): boolean => this.isUnique(fewer) && this.flawOf(fewer) === undefined;
    const { variant, givens } = this.aim.isBeyondSingles ? this.without(right, cluesOf(right), isRight) : right;
    return { variant, givens };
  }

  /** Gives an orbit wherever plain steps are stuck, and then takes back each that the later ones make up for, unless more are asked for. */
  private withGivens(motifs: readonly Motif[]): Draft {
    const variant = withMotifs(this.base, motifs);
    const geometry = geometryOf(variant);
    const marked = motifs.flatMap(cellsOf);
    const marksOn = geometry.cells.map((cell) => marked.filter((each) => each === cell).length);
    /** Of the orbits that a grid lacks, the one that keeps furthest from marks, whose work it would do, and from givens. */
    const loneliest = (grid: Grid, given: readonly Orbit[]): Orbit => {
      const costs = marksOn.map((count) => count * MARK_COST);
      for (const cell of given.flat()) for (const peer of geometry.peersOf(cell)) costs[peer]++;
      const costOf = (orbit: Orbit): number => orbit.reduce((sum, cell) => sum + costs[cell], 0) / orbit.length;
      const open = this.orbits.filter((orbit) => !isFilled(grid, orbit));
      return open.reduce((best, orbit) => (costOf(orbit) < costOf(best) ? orbit : best));
    };
    const taken: { orbit: Orbit; before: Grid }[] = [];
    for (let before = this.aim.skim(geometry, this.empty); before.includes(BLANK);) {
      const orbit = loneliest(
        before,
        taken.map((each) => each.orbit),
      );
      taken.push({ orbit, before });
      before = this.aim.skim(geometry, this.give(before, [orbit]));
    }
    const orbits: Orbit[] = [];
    for (const { orbit, before } of taken.toReversed()) {
      if (!this.skims({ variant, givens: this.give(before, orbits) }, orbit)) orbits.push(orbit);
    }
    while (orbits.flat().length < this.aim.minClues) orbits.push(loneliest(this.give(this.empty, orbits), orbits));
    return { variant, givens: this.give(this.empty, orbits), motifs, orbits };
  }

  /**
   * Adds a clue while the player is stuck, and takes another away while the draft is too easy, until it is right.
   * Few drafts need just an expert's techniques, and this tries many for the price of one layout.
   */
  private steer(start: Draft, motifs: readonly Motif[]): Draft | undefined {
    let draft: Draft | undefined = start;
    let added: Clue | undefined;
    for (let changes = 0; draft !== undefined && changes < MOST_CHANGES; changes++) {
      const flaw = this.flawOf(draft);
      if (flaw === undefined) return draft;
      if (!this.aim.isBeyondSingles) return undefined;
      const held = cluesOf(draft);
      const spare: Clue[] = [...this.random.shuffle([...motifs]), ...this.random.shuffle([...this.orbits])].filter(
        (clue) => !held.includes(clue),
      );
      if (flaw === 'too-easy') draft = this.harder(draft, added, spare);
      else {
        added = spare.find((clue) => !isFilled(flaw, cellsOf(clue)));
        draft = added && this.toggled(draft, added);
      }
    }
    return undefined;
  }

  /** A unique draft that lacks a clue other than `added`, if need be in exchange for a spare one. */
  private harder(draft: Draft, added: Clue | undefined, spare: Clue[]): Draft | undefined {
    const clues = this.random.shuffle(cluesOf(draft)).filter((clue) => clue !== added);
    for (const offered of [undefined, ...this.random.shuffle(spare).slice(0, MOST_SWAPS)]) {
      const fuller = offered === undefined ? draft : this.toggled(draft, offered);
      for (const clue of clues) {
        if (offered !== undefined && 'rules' in offered !== 'rules' in clue) continue;
        const fewer = this.toggled(fuller, clue);
        if (this.hasEnough(fewer) && this.isUnique(fewer)) return fewer;
      }
    }
    return undefined;
  }

  /** Takes away each of some clues in turn, if what is left would do. */
  private without(start: Draft, clues: readonly Clue[], wouldDo: (fewer: Draft, gone: Clue) => boolean): Draft {
    return clues.reduce((draft, clue) => {
      const fewer = this.toggled(draft, clue);
      return this.hasEnough(fewer) && wouldDo(fewer, clue) ? fewer : draft;
    }, start);
  }

  /** A draft with a clue that it lacked, or without one that it had. */
  private toggled(draft: Draft, clue: Clue): Draft {
    const toggle = <T>(list: readonly T[], item: T): T[] =>
      list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
    if ('rules' in clue) {
      const motifs = toggle(draft.motifs, clue);
      return { ...draft, motifs, variant: withMotifs(this.base, motifs) };
    }
    const orbits = toggle(draft.orbits, clue);
    return { ...draft, orbits, givens: this.give(this.empty, orbits) };
  }

  private hasEnough({ motifs, givens }: Draft): boolean {
    return clueCount(givens) >= this.aim.minClues && this.looksWell(motifs);
  }

  /** A grid is where the player is stuck. */
  private flawOf({ variant, givens }: Puzzle): Grid | 'too-easy' | undefined {
    const { reached, isTooEasy } = this.aim.examine(geometryOf(variant), givens);
    if (reached.includes(BLANK)) return reached;
    return isTooEasy ? 'too-easy' : undefined;
  }

  /** Whether plain steps fill some cells, from which they are known to fill the rest. The solver sees sooner if they cannot. */
  private skims(puzzle: Puzzle, goal: readonly Cell[]): boolean {
    return this.isUnique(puzzle) && isFilled(this.aim.skim(geometryOf(puzzle.variant), puzzle.givens, goal), goal);
  }

  private isUnique({ variant, givens }: Puzzle): boolean {
    return new Uniqueness(variant, this.solution).isUnique(givens);
  }

  private give(grid: Grid, orbits: readonly Orbit[]): Grid {
    const fuller = grid.slice();
    for (const orbit of orbits) for (const cell of orbit) fuller[cell] = this.solution[cell];
    return fuller;
  }
}

function cluesOf({ motifs, orbits }: Draft): Clue[] {
  return [...motifs, ...orbits];
}

function cellsOf(clue: Clue): readonly Cell[] {
  return 'rules' in clue ? clue.paths.flat() : clue;
}

function isFilled(grid: Grid, cells: readonly Cell[]): boolean {
  return cells.every((cell) => grid[cell] !== BLANK);
}
