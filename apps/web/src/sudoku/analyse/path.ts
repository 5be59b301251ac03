import { candidates, type Position } from '@deduce/core/sudoku';
import type { Choices, Stage } from '@deduce/worker';
import { signal } from '@preact/signals';
import { warn } from '../../frame/messages.ts';
import { coachWorker } from '../../workers/client.ts';
import type { Detour } from './address.ts';
import { type Stride, strideOf } from './stride.ts';

/** A question about a position that is asked only once, so that Back from a detour needs no search. */
function remembered<T>(ask: (position: Position, signal: AbortSignal) => Promise<T>): typeof ask {
  const answers = new WeakMap<Position, T>();
  return async (position, cancel) => {
    const answer = answers.get(position) ?? (await ask(position, cancel));
    cancel.throwIfAborted();
    answers.set(position, answer);
    return answer;
  };
}

const nextStage = remembered((position, cancel) => coachWorker.run((api) => api.nextStage(position), cancel));

export const choicesIn = remembered<Choices[]>((position, cancel) =>
  coachWorker.run((api) => api.choices(position), cancel),
);

function candidateCount(position: Position): number {
  return position.grid.reduce((count, _, cell) => count + candidates(position, cell).length, 0);
}

/** Most steps take less time to find than to draw, so they are shown several at once. */
const SHOW_MS = 200;

/** The way from a position to its solution, as far as it has been found. */
export class Path {
  readonly start: Position;
  readonly detours: readonly Detour[];
  readonly strides = signal<readonly Stride[]>([]);
  /** Why there is no further step, once that is known: it is solved, has a mistake, or logic ends. */
  readonly end = signal<Stage>();

  /** It begins with as much of an `earlier` path as the two share. */
  constructor(start: Position, detours: readonly Detour[], earlier?: Path) {
    this.start = start;
    this.detours = detours;
    if (earlier?.start !== start) return;
    const differs = (at: number): boolean => JSON.stringify(this.detourAt(at)) !== JSON.stringify(earlier.detourAt(at));
    const strides = earlier.strides.peek();
    const fork = strides.findIndex((_, at) => differs(at));
    this.strides.value = fork < 0 ? strides : strides.slice(0, fork);
  }

  /** The position before step `at`. */
  positionAt(at: number): Position {
    return this.strides.value[at - 1]?.after ?? this.start;
  }

  detourAt(at: number): Detour | undefined {
    return this.detours.find((detour) => detour.at === at);
  }

  /** The share of the candidates that have gone. */
  get done(): number {
    return 1 - candidateCount(this.positionAt(this.strides.value.length)) / (candidateCount(this.start) || 1);
  }

  /** Finds the rest, a step at a time. After a cancel, another call goes on from there. */
  async extend(cancel: AbortSignal): Promise<void> {
    const found = [...this.strides.value];
    const show = (): void => {
      if (found.length > this.strides.value.length) this.strides.value = [...found];
    };
    const timer = setInterval(show, SHOW_MS);
    try {
      while (this.end.value === undefined) {
        const stage = await this.stageAt(found.length, found.at(-1)?.after ?? this.start, cancel);
        // Where there may be several solutions, the end of logic is news, and a reveal is the reader's choice.
        const isHeld = stage.hint.kind === 'reveal' && !stage.hint.isUnique && !this.detourAt(found.length);
        const stride = isHeld ? undefined : strideOf(stage);
        if (stride === undefined) this.end.value = stage;
        else found.push(stride);
      }
    } finally {
      clearInterval(timer);
      show();
    }
  }

  private async stageAt(at: number, position: Position, cancel: AbortSignal): Promise<Stage> {
    const detour = this.detourAt(at);
    if (detour === undefined || detour.technique === 'reveal') return nextStage(position, cancel);
    const offered = (await choicesIn(position, cancel)).find(({ technique }) => technique.id === detour.technique);
    const chosen = offered?.stages[detour.nth];
    if (chosen === undefined) warn(`The link's choice for step ${at + 1} is not on offer, so the coach chose.`);
    return chosen ?? nextStage(position, cancel);
  }
}
