/** Measures the time of play that has not been saved yet. */
export class Clock {
  private since: number | undefined;

  get isRunning(): boolean {
    return this.since !== undefined;
  }

  /** Milliseconds since it was last set; 0 while it stands. */
  get lap(): number {
    return this.since === undefined ? 0 : Math.round(performance.now() - this.since);
  }

  /** Starts again from 0, running or not. */
  set(isRunning: boolean = this.isRunning): void {
    this.since = isRunning ? performance.now() : undefined;
  }
}
