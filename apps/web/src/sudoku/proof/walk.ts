import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { announce } from '../../frame/messages.ts';
import type { Line } from './lines.ts';
import { type Scene, sceneOf } from './scene.ts';

/** A place in a list of lines. In an inner chain, `outer` is the place of the statement that it proves. */
interface Place {
  lines: readonly Line[];
  at: number;
  outer?: Place;
}

function sceneAt({ lines, at, outer }: Place): Scene {
  return sceneOf(lines.slice(0, at + 1), outer && sceneAt(outer));
}

/** A reader's way through a proof. `WalkCard` has its words, and `Sketch` its drawing. */
export class Walk {
  readonly place: Signal<Place>;
  readonly scene: ReadonlySignal<Scene> = computed(() => sceneAt(this.place.value));
  /** The name of a cell, such as `r4c7`, that is being pointed at. */
  readonly lit = signal<string>();

  constructor(lines: readonly Line[]) {
    this.place = signal({ lines, at: 0 });
  }

  get isAtEnd(): boolean {
    const { lines, at, outer } = this.place.value;
    return outer === undefined && at === lines.length - 1;
  }

  /** Goes forwards or back by some lines. Past either end of an inner chain is the statement that it proves. */
  step(by: number): void {
    const { lines, at, outer } = this.place.value;
    const to = Math.max(0, Math.min(lines.length - 1, at + by));
    this.go(to !== at + by && outer !== undefined ? outer : { lines, at: to, outer });
  }

  /** Goes into the chain that proves the newest statement. */
  openInner(): void {
    this.go({ lines: this.scene.value.newest.inner, at: 0, outer: this.place.value });
  }

  private go(place: Place): void {
    this.place.value = place;
    this.lit.value = undefined;
    const { text, move = '' } = place.lines[place.at];
    announce(`${text} ${move}`.trim());
  }
}
