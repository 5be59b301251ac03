import './bench.css';
import type { Measurement } from '@deduce/bench';
import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce, attempt, warn } from '../frame/messages.ts';
import { navigate } from '../frame/route.ts';
import { FileButton } from '../ui/FileButton.tsx';
import { offer } from '../ui/Toast.tsx';
import { Charts } from './Charts.tsx';
import { KeptRuns } from './KeptRuns.tsx';
import { startRun } from './measuring.ts';
import { keep, type KeptRun, MOST_RUNS, openRun } from './runs.ts';
import { chosenSteps, hasChoice, Workloads } from './Workloads.tsx';

interface Running {
  controller: AbortController;
  results: Measurement[];
  /** From 0 to 1. */
  done: number;
}

/** Why the last run left nothing. It is still there for someone who comes back to the page. */
const notice = signal('');

export function BenchPage(): JSX.Element {
  const running = useSignal<Running>();
  const shownKey = useSignal<number>();
  useEffect(() => {
    const askFirst = (event: BeforeUnloadEvent): void => running.peek() && event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return (): void => {
      removeEventListener('beforeunload', askFirst);
      // Whatever is done on another page would spoil the times.
      running.peek()?.controller.abort();
      if (running.peek()) offer('Leaving the page cancelled the benchmark.', 'Go back', () => navigate('#/bench'));
    };
  }, []);

  function show(entry: KeptRun, news: string): void {
    keep(entry);
    shownKey.value = entry.added;
    notice.value = '';
    announce(news);
  }

  async function runChosen(): Promise<void> {
    const [controller, run] = [new AbortController(), startRun()];
    running.value = { controller, results: [], done: 0 };
    notice.value = '';
    try {
      const steps = await chosenSteps(controller.signal);
      for (const [index, step] of steps.entries()) {
        running.value = { controller, results: [...run.results], done: index / steps.length };
        run.results.push(...(await step(controller.signal)));
        controller.signal.throwIfAborted();
      }
      if (run.results.length > 0) show({ added: Date.now(), run }, 'The benchmark has finished.');
      else announce((notice.value = 'There was nothing to time: only a puzzle with one solution can be rated.'));
    } catch (error) {
      notice.value = `That run ${controller.signal.aborted ? 'was cancelled' : 'failed'}, and is not kept.`;
      announce(notice.value);
      throw error;
    } finally {
      running.value = undefined;
    }
  }

  async function open(file: File): Promise<void> {
    const entry = await openRun(file);
    if (entry.ok) show(entry.value, `Opened ${file.name}.`);
    else warn(`${file.name} could not be opened: ${entry.error}.`);
  }

  const now = running.value;
  return (
    <div class="page bench">
      <h1>Benchmark</h1>
      <p>
        The workloads of <code>deduce bench</code>, on one core of this device, with every answer checked. The last{' '}
        {MOST_RUNS} runs are kept.
      </p>
      <Workloads isLocked={now !== undefined} />
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={now === undefined && !hasChoice.value}
          onClick={() => (now ? now.controller.abort() : attempt(runChosen()))}
        >
          {now ? 'Cancel' : 'Run the benchmark'}
        </button>
        {now ? (
          <progress class="spacer" aria-label="Progress" value={now.done} />
        ) : (
          <FileButton label="Open JSON…" onFile={(file) => attempt(open(file))} />
        )}
      </div>
      {notice.value && <p>{notice.value}</p>}
      {now && (
        <section class="stack results" aria-label="Running">
          <h2>Running…</h2>
          <Charts results={now.results} />
        </section>
      )}
      <div hidden={now !== undefined}>
        <KeptRuns shownKey={shownKey} />
      </div>
    </div>
  );
}
