import { capitalised, currentState, type History, play } from '@deduce/core';
import {
  type Cell,
  type Geometry,
  geometryOf,
  isInDigits,
  isTypingOptional,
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
import { draft, draw } from './draft.ts';
import { isGrown, type Site, siteKey } from './gestures.ts';
import { type DraftMove, draftRules, marking } from './rules.ts';

type DraftHistory = History<SudokuState, DraftMove>;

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

/** Makes, holds and changes one mark at a time, of one type of rule. */
class Pen {
  readonly type = signal<Rule['type']>('cage');
  private readonly last = signal<Work>();
  readonly work = computed(() => (this.last.value?.after === draft.history.value ? this.last.value : undefined));
  /** For each type, the values that its next mark starts with. */
  private readonly brushes = signal<Partial<Record<Rule['type'], Partial<Trace>>>>({});
  /** Whether a drag, or a run of Shift and arrows, is under way. */
  isDown = false;

  get geometry(): Geometry {
    return geometryOf(draft.state.value.variant);
  }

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

  /** Lets go of the mark. */
  drop(): void {
    this.last.value = undefined;
  }

  /** The marks of this type that lie on a cell. */
  marksOn(cell: Cell): Rule[] {
    return this.drawn.filter((rule) => this.traced(rule).cells.includes(cell));
  }

  pick(rule: Rule): void {
    const history = draft.history.value;
    this.last.value = { trace: this.traced(rule), rule, before: { history, rule }, after: history };
    announce(`${this.nameOf(rule)} selected.`);
  }

  begin(site: Site, takes?: Work['takes']): void {
    const history = draft.history.value;
    const trace = this.newTrace(site);
    this.change({ trace, takes: this.tool.isScattered ? 'any' : takes, before: { history }, after: history });
  }

  /** Selects the mark at a site, or else makes one there. */
  place(site: Site): void {
    const there = this.drawn.find((rule) => siteKey(this.traced(rule)) === siteKey(site));
    if (there) this.pick(there);
    else this.begin(site);
  }

  /** A figure or a digit of the mark's value. Where none is typed, it picks a choice by its number. */
  enter(key: number): void {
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
    this.isDown = false;
    if (work === undefined) return announce('Select a mark first.');
    this.last.value = { ...this.settled(work), takes: work.takes ? undefined : 'any' };
    announce(work.takes ? 'Finished.' : 'Tap or drag over cells to add them, or to take them away.');
  }

  remove(): void {
    const work = this.work.value;
    const { variant } = this.geometry;
    this.drop();
    this.isDown = false;
    if (work?.rule) draw(marking(variant, [work.rule]), `${this.nameOf(work.rule)} deleted.`);
    else announce(work ? 'Dropped.' : 'Select a mark first.');
  }

  reshape(cells: readonly Cell[]): void {
    const work = this.work.value;
    if (work === undefined) return;
    if (cells.length === 0) this.remove();
    else this.change({ ...work, untyped: undefined, trace: { ...work.trace, cells } });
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

  /** A value ends the taps that make a mark, so that the next tap can begin another beside it. */
  private retype(work: Work, typed: string): void {
    this.isDown = false;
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

export const pen = new Pen();
