import { type Geometry, geometryOf, isClassic, type Position } from '@deduce/core/sudoku';
import { computed, type Signal, signal } from '@preact/signals';
import { makeLink } from '@deduce/formats';
import { announce } from '../../frame/messages.ts';
import { navigate } from '../../frame/route.ts';
import { settings } from '../../storage/settings.ts';
import { session, showGame } from '../play/game.ts';
import { candidatesOf } from '../study/scratch.ts';
import { addressOf, type Detour, detoursIn, stepIn } from './address.ts';
import { Path } from './path.ts';
import type { Stride } from './stride.ts';

export function isSingle(stride: Stride | undefined): boolean {
  return /-single|full-house/.test(stride?.technique ?? '');
}

/** A reader's place on a path from one position. The address has the detours, so Back undoes one. */
export class Analysis {
  readonly path: Signal<Path>;
  /** The step that was asked for, which a link may name before it has been found. */
  readonly wanted = signal(0);
  /** The step on show. The place after the last one is the end of the path, or where the search has got to. */
  readonly at = computed(() => Math.min(this.wanted.value, this.path.value.strides.value.length));
  readonly position = computed(() => this.path.value.positionAt(this.at.value));
  readonly stride = computed<Stride | undefined>(() => this.path.value.strides.value[this.at.value]);
  readonly isStopped = signal(false);

  /** The start with all that its fog hides, where the link had that. */
  private readonly whole: Position;

  constructor(start: Position, whole: Position = start) {
    this.whole = whole;
    this.path = signal(new Path(start, []));
  }

  get geometry(): Geometry {
    return geometryOf(this.path.value.start.variant);
  }

  /** A step's difficulty as a figure. The scale is for classic puzzles, so others have none, and nor has a reveal. */
  figure(rating: number): string | undefined {
    return isClassic(this.geometry.variant) && rating > 0 ? rating.toFixed(1) : undefined;
  }

  get address(): string {
    return addressOf(this.path.value.start, this.path.value.detours, this.wanted.value);
  }

  /** What there is to say where there is no step. */
  get ending(): { name: string; text: string } {
    const kind = this.path.value.end.value?.hint.kind;
    if (kind === 'solved') return { name: 'Solved', text: 'Every cell has its digit.' };
    if (kind === 'undecided')
      return { name: 'Not decided', text: 'No step was found, and the search reached its limit.' };
    if (kind === 'beyond')
      return { name: 'No step', text: 'Nothing more follows from the rules that Deduce can read and see.' };
    if (kind !== undefined) return { name: 'No step', text: 'No technique that Deduce knows goes on from here.' };
    return this.isStopped.value
      ? { name: 'Stopped', text: 'The next step has not been found.' }
      : { name: 'Thinking…', text: 'Looking for the next step.' };
  }

  /** Whether logic has ended here, and a digit of some solution would let it go on. */
  get canReveal(): boolean {
    return this.stride.value === undefined && this.path.value.end.value?.hint.kind === 'reveal';
  }

  /** Takes the detours and the step from an address. */
  follow(query: URLSearchParams): void {
    const path = this.path.peek();
    const detours = detoursIn(query);
    this.wanted.value = stepIn(query);
    if (addressOf(path.start, detours) === addressOf(path.start, path.detours)) return;
    this.path.value = new Path(path.start, detours, path);
    this.isStopped.value = false;
  }

  goTo(at: number): void {
    this.wanted.value = Math.max(0, Math.min(this.path.value.strides.value.length, at));
    const stride = this.stride.value;
    announce(stride ? `Step ${this.at.value + 1}, ${stride.name}. ${stride.move}` : this.ending.name);
  }

  step(by: number): void {
    this.goTo(this.at.value + by);
  }

  /** Goes to the nearest step that is harder than a single, or else to that end of the path. */
  leap(by: 1 | -1): void {
    let to = this.at.value + by;
    while (isSingle(this.path.value.strides.value[to])) to += by;
    this.goTo(to);
  }

  /** Takes another step here, or the coach's own again, and goes on from there. */
  take(choice?: Omit<Detour, 'at'>): void {
    const [path, at] = [this.path.value, this.at.value];
    const detours = [...path.detours.filter((detour) => detour.at < at), ...(choice ? [{ at, ...choice }] : [])];
    // Trying one step after another in the same place is one detour.
    navigate(addressOf(path.start, detours, at), { replace: choice && path.detourAt(at) !== undefined });
  }

  /** Plays from the position on show. Without AutoScan, what has been ruled out can show only as notes. */
  play(): void {
    const position = this.position.value;
    const needsNotes = !settings.value.autoScan && position.struck.some(Boolean);
    const isFogged = position.variant.about?.hidden !== undefined;
    if (addressOf(isFogged ? this.path.value.start : position) === addressOf(session.state.value)) showGame();
    else if (isFogged) navigate(makeLink(this.whole));
    else navigate(makeLink({ ...position, notes: needsNotes ? candidatesOf(position) : undefined }));
  }
}
