import { capitalised, currentState, type History, play } from '@deduce/core';
import {
  type Cell,
  isInDigits,
  isTypingOptional,
  type Point,
  type Rule,
  ruleName,
  ruleOfTrace,
  type SudokuState,
  symbolOf,
  type Tool,
  toolOf,
  type Trace,
  traceOf,
  typedOn,
} from '@deduce/core/sudoku';
import { computed, signal } from '@preact/signals';
import { announce } from '../../frame/messages.ts';
import { Controls } from '../input/controls.ts';
import { draft, draw, playable } from './draft.ts';
import { adjoins, grown, isGrown, type Site, siteAt, siteKey, stepsBetween } from './gestures.ts';
import { type DraftMove, draftRules, marking } from './rules.ts';

type DraftHistory = History<SudokuState, DraftMove>;

/** A key has no point of its own, so it stands for one near the cell's right edge and its lower right corner. */
const KEY_POINT: Point = [0.3, 0.1];

/** The selected mark, or the one that is being drawn. */
interface Work {
  trace: Trace;
  /** The draft's rule that it stands for, if there is one yet. */
  rule?: Rule;
  /** Why the draft does not have the trace as it is. */
  lack?: string;
  /** Which taps go on with it: those next to it, or all. */
  takes?: 'near' | 'any';
  /** While a value is being typed, the one that it had before. */
  untyped?: string;
  /** The draft and the rule before it was changed. Each change is made to these, so all are one undo step. */
  before: { history: DraftHistory; rule?: Rule };
  /** The history that it left. Any other move, or an undo, ends the work. */
  after: DraftHistory;
}

/** Draws, selects and changes the marks of one type of rule, as its tool says. */
class MarkControls extends Controls {
  readonly type = signal<Rule['type']>('cage');
  private readonly last = signal<Work>();
  readonly work = computed(() => (this.last.value?.after === draft.history.value ? this.last.value : undefined));
  /** For each type, the values that its next mark starts with. */
  private readonly brushes = signal<Partial<Record<Rule['type'], Partial<Trace>>>>({});
  /** Whether a drag, or a run of Shift and arrows, is under way. */
  private isStroking = false;

  get tool(): Tool<Rule> {
    return toolOf(this.type.value);
  }

  /** The names of the choices that there are now, by their spellings. */
  get choices(): Record<string, string> {
    return this.tool.chosen?.choices(this.geometry, this.work.value?.trace.outside) ?? {};
  }

  /** That of the selected mark, or else the one that the next would start as. */
  get trace(): Trace {
    return this.work.value?.trace ?? this.newTrace({ cells: [] });
  }

  /** Whether the mark lacks only a value, or another figure of it. */
  get awaitsValue(): boolean {
    const { typed } = this.tool;
    const { trace, lack, untyped } = this.work.value ?? {};
    if (typed === undefined || trace === undefined) return false;
    if (trace.typed === '') return untyped === undefined;
    const longer = typedOn(typed, trace.typed, 0, this.geometry.size);
    return lack !== undefined && untyped !== undefined && !isInDigits(typed) && longer.length > trace.typed.length;
  }

  override reset(): void {
    super.reset();
    // The first reset comes from the base class, before this one has its fields.
    if ('last' in this) this.last.value = undefined;
  }

  override select(cell: Cell, how: 'only' | 'add' | 'toggle' = 'only'): void {
    const from = this.cursor.value;
    const work = this.work.value;
    if (how === 'add' && !this.isStroking) this.startDrag(from, false);
    super.select(cell);
    if (how === 'add') return this.strokeTo(from, cell);
    this.isStroking = false;
    if (how === 'toggle' && work && isGrown(this.tool.gesture)) this.tapOn(work, cell);
    else if (how === 'toggle') this.click(cell);
    else if (cell !== from && work?.takes === undefined) this.last.value = undefined;
  }

  override startDrag(cell: Cell, adds: boolean): void {
    const { gesture } = this.tool;
    const work = this.work.value;
    const cells = work?.trace.cells ?? [];
    const isOnIt = gesture === 'line' ? cells.at(-1) === cell : cells.includes(cell);
    super.select(cell);
    this.isStroking = true;
    if (gesture === 'cell') this.place({ cells: [cell] });
    else if (!isGrown(gesture)) this.last.value = undefined;
    else if (work && (adds || work.takes === 'any' || (work.takes && isOnIt)))
      this.reshape(grown(gesture, cells, cell));
    else this.begin({ cells: [cell] });
  }

  override click(cell: Cell, _backwards?: boolean, point: Point = KEY_POINT): void {
    const { gesture } = this.tool;
    const work = this.work.value;
    super.select(cell);
    this.isStroking = false;
    if (!isGrown(gesture)) return this.place(siteAt(gesture, this.geometry, cell, point));
    const here = this.drawn.filter((rule) => this.traced(rule).cells.includes(cell));
    const isFree = gesture === 'line' || here.every((rule) => rule === work?.rule);
    const isNear = work?.takes === 'near' && isFree && adjoins(gesture, this.geometry, work.trace.cells, cell);
    if (work && (isNear || work.takes === 'any')) return this.tapOn(work, cell);
    // Taps go through the marks on a cell in turn. After the last, another line may start there.
    const next =
      here.at(here.findIndex((rule) => rule === work?.rule) + 1) ?? (gesture === 'line' ? undefined : here.at(0));
    if (next) this.pick(next);
    else this.begin({ cells: [cell] }, 'near');
  }

  override cycle(): void {
    // Outside the grid, the arrows have already chosen a place.
    if (this.work.value?.trace.outside === undefined) this.click(this.cursor.value);
  }

  /** Selects a mark on the cursor's cell, if there is one. */
  pickAtCursor(): void {
    const rule = this.drawn.find((each) => this.traced(each).cells.includes(this.cursor.value));
    if (rule) this.pick(rule);
  }

  /** Selects the mark at a site, or else makes one there. */
  place(site: Site): void {
    const there = this.drawn.find((rule) => siteKey(this.traced(rule)) === siteKey(site));
    if (there) this.pick(there);
    else this.begin(site);
  }

  /** A figure or a digit of the mark's value. Where none is typed, it picks a choice by its number. */
  override enter(key: number): void {
    const { typed } = this.tool;
    const { size } = this.geometry;
    const work = this.work.value;
    if (typed === undefined) return this.choose(Object.keys(this.choices)[key - 1]);
    if (isInDigits(typed) && (key < 1 || key > size)) return announce(`The digits go from 1 to ${symbolOf(size)}.`);
    const text = typedOn(typed, work?.untyped === undefined ? '' : work.trace.typed, key, size);
    if (work) this.retype(work, text);
    else announce(typed.usual ? `The next mark has ${text}.` : 'Draw or select a mark first.');
    if (typed.usual && this.work.value?.lack === undefined) this.keep({ typed: text });
  }

  /** Takes away a value that the rule can do without. */
  untype(): void {
    const work = this.work.value;
    if (work && isTypingOptional(this.type.value)) this.retype(work, '');
  }

  choose(choice: string | undefined): void {
    if (choice === undefined) return;
    const work = this.work.value;
    this.keep({ choice });
    if (work) this.change({ ...work, trace: { ...work.trace, choice } });
    else announce(`${this.choices[choice]} picked.`);
  }

  reverse(): void {
    const work = this.work.value;
    if (work === undefined || !this.tool.isDirected) return;
    this.change({ ...this.settled(work), trace: { ...work.trace, cells: work.trace.cells.toReversed() } });
  }

  /** Ends the taps that make the mark, or lets taps change its cells. */
  toggleShaping(): void {
    const work = this.work.value;
    this.isStroking = false;
    if (work === undefined) return announce('Select a mark first.');
    this.last.value = { ...this.settled(work), takes: work.takes ? undefined : 'any' };
    announce(work.takes ? 'Finished.' : 'Tap or drag over cells to add them, or to take them away.');
  }

  remove(): void {
    const work = this.work.value;
    const { variant } = this.geometry;
    this.last.value = undefined;
    this.isStroking = false;
    if (work?.rule) draw(marking(variant, [work.rule]), `${this.nameOf(work.rule)} deleted.`);
    else announce(work ? 'Dropped.' : 'Select a mark first.');
  }

  /** The draft's marks of this type. */
  private get drawn(): Rule[] {
    return this.geometry.variant.rules.filter(({ type }) => type === this.type.value);
  }

  private traced(rule: Rule): Trace {
    return traceOf(rule, this.geometry);
  }

  private nameOf(rule: Rule): string {
    return capitalised(ruleName(rule, this.geometry));
  }

  private keep(values: Partial<Trace>): void {
    const [brushes, type] = [this.brushes.value, this.type.value];
    this.brushes.value = { ...brushes, [type]: { ...brushes[type], ...values } };
  }

  private newTrace(site: Site): Trace {
    const { typed, chosen } = this.tool;
    const brush = this.brushes.value[this.type.value];
    const choices = Object.keys(chosen?.choices(this.geometry, site.outside) ?? {});
    return {
      ...site,
      typed: brush?.typed ?? String(typed?.usual?.(this.geometry.size) ?? ''),
      choice: choices.find((choice) => choice === brush?.choice) ?? choices.at(0) ?? '',
    };
  }

  /** The same work, whose next change is an undo step of its own. */
  private settled(work: Work): Work {
    return { ...work, untyped: undefined, before: { history: work.after, rule: work.rule } };
  }

  private pick(rule: Rule): void {
    const history = draft.history.value;
    this.last.value = { trace: this.traced(rule), rule, before: { history, rule }, after: history };
    announce(`${this.nameOf(rule)} selected.`);
  }

  private begin(site: Site, takes?: Work['takes']): void {
    const history = draft.history.value;
    const trace = this.newTrace(site);
    this.change({ trace, takes: this.tool.isScattered ? 'any' : takes, before: { history }, after: history });
  }

  private strokeTo(from: Cell, to: Cell): void {
    const { gesture } = this.tool;
    const steps = stepsBetween(this.geometry, from, to);
    const cells = this.work.value?.trace.cells;
    if (gesture === 'cell') for (const cell of steps) this.place({ cells: [cell] });
    else if (gesture === 'edge' && this.geometry.beside(from).includes(to)) this.cross([from, to]);
    else if (isGrown(gesture) && cells) this.reshape(steps.reduce((all, cell) => grown(gesture, all, cell), cells));
  }

  /** A drag over an edge gives its direction too. */
  private cross(cells: Cell[]): void {
    this.place({ cells });
    if (this.work.value?.trace.cells[0] !== cells[0]) this.reverse();
  }

  private tapOn(work: Work, cell: Cell): void {
    const { gesture } = this.tool;
    const { cells } = work.trace;
    if (gesture === 'line' && cell === cells.at(-1)) return cells.length > 1 ? this.toggleShaping() : this.remove();
    const isTaken = gesture === 'cells' && cells.includes(cell);
    this.reshape(isTaken ? cells.filter((each) => each !== cell) : grown(gesture, cells, cell));
  }

  private reshape(cells: readonly Cell[]): void {
    const work = this.work.value;
    if (work === undefined) return;
    if (cells.length === 0) this.remove();
    else this.change({ ...work, untyped: undefined, trace: { ...work.trace, cells } });
  }

  /** A value ends the taps that make a mark, so that the next tap can begin another beside it. */
  private retype(work: Work, typed: string): void {
    this.isStroking = false;
    const untyped = work.untyped ?? work.trace.typed;
    this.change({ ...work, takes: undefined, untyped, trace: { ...work.trace, typed } });
  }

  /** Whether a new mark takes the place of a rule. Two marks on one edge, corner or outside place would hide each other. */
  private displaces(trace: Trace, other: Rule): boolean {
    const { gesture, isExclusive } = this.tool;
    const isOwn = other.type === this.type.value;
    if (toolOf(other.type).gesture !== gesture) return false;
    if (isOwn && isExclusive) return this.traced(other).cells.some((cell) => trace.cells.includes(cell));
    return (isOwn || !(isGrown(gesture) || gesture === 'cell')) && siteKey(this.traced(other)) === siteKey(trace);
  }

  /** Puts a trace in the draft. One that no puzzle could have stays out, and the work says why. */
  private change(work: Work): void {
    const { trace, before, untyped } = work;
    const { variant } = currentState(before.history);
    const made = ruleOfTrace(this.type.value, trace, variant);
    // The 3 of an impossible 39 is not what was meant.
    const usable =
      made.ok || untyped === undefined ? made : ruleOfTrace(this.type.value, { ...trace, typed: untyped }, variant);
    let { rule } = work;
    if (usable.ok) {
      const gone = variant.rules.filter((other) => other === before.rule || this.displaces(trace, other));
      draft.travel(() => play(draftRules, before.history, marking(variant, gone, [usable.value])));
      rule = this.drawn.find((each) => siteKey(this.traced(each)) === siteKey(this.traced(usable.value)));
    } else if (untyped !== undefined || (this.tool.gesture === 'line' && trace.cells.length < 2)) {
      draft.travel(() => before.history);
      rule = before.rule;
    }
    const lack = made.ok ? undefined : `${capitalised(made.error)}.`;
    this.last.value = { ...work, rule, lack, after: draft.history.value };
    announce(made.ok ? `${this.nameOf(made.value)}.` : `${lack}`);
  }
}

export const marks = new MarkControls(playable);
