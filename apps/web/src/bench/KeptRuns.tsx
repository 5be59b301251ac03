import { caveatsOf, changesIn, compare, tallyOf } from '@deduce/bench';
import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { download } from '../ui/download.ts';
import { offerUndo } from '../ui/Toast.tsx';
import { Charts } from './Charts.tsx';
import { nameOf } from './names.ts';
import { displaced, forget, keep, type KeptRun, MOST_RUNS, runs } from './runs.ts';

function optionsOf(entries: readonly KeptRun[]): JSX.Element[] {
  return entries.map((entry) => (
    <option key={entry.added} value={entry.added}>
      {nameOf(entry)}
    </option>
  ));
}

function remove(entry: KeptRun): void {
  forget(entry);
  offerUndo('Run deleted.', () => keep(entry));
}

function save({ file, run }: KeptRun): void {
  download(file ?? `deduce-bench-${run.date?.slice(0, 19).replaceAll(':', '-')}.json`, `${JSON.stringify(run)}\n`);
}

/** One of the kept runs, alone or against another. `shownKey` is when it was added; by default it is the latest. */
export function KeptRuns({ shownKey }: { shownKey: Signal<number | undefined> }): JSX.Element | null {
  const baselineKey = useSignal<number>();
  const shown = runs.value.find(({ added }) => added === shownKey.value) ?? runs.value.at(0);
  if (shown === undefined) return null;
  const others = runs.value.filter((entry) => entry !== shown);
  const baseline = others.find(({ added }) => added === baselineKey.value);
  const { version, cpu, platform, runtime, results } = shown.run;
  const comparisons = baseline && compare([{ before: baseline.run.results, after: results }]);
  return (
    <section class="stack results" aria-label="Finished runs">
      <h2>Finished runs</h2>
      {displaced.value.map((entry) => (
        <div key={entry.added} class="row" role="alert">
          <p class="problem-text">{`Only ${MOST_RUNS} runs are kept, so the oldest has gone: ${nameOf(entry)}.`}</p>
          <button type="button" onClick={() => save(entry)}>
            Download it
          </button>
        </div>
      ))}
      <div class="pickers">
        <label class="stack">
          <small>Show</small>
          <select value={shown.added} onChange={({ currentTarget }) => (shownKey.value = Number(currentTarget.value))}>
            {optionsOf(runs.value)}
          </select>
        </label>
        <label class="stack">
          <small>Compare with</small>
          <select
            value={baseline?.added ?? ''}
            disabled={others.length === 0}
            onChange={({ currentTarget }) => (baselineKey.value = Number(currentTarget.value))}
          >
            <option value="">{others.length === 0 ? 'Nothing yet: make or open another run' : 'Nothing'}</option>
            {optionsOf(others)}
          </select>
        </label>
        <div class="row">
          <button type="button" onClick={() => save(shown)}>
            Download JSON
          </button>
          <button type="button" onClick={() => remove(shown)}>
            Delete
          </button>
        </div>
      </div>
      <p class="muted legend">{[version && `Deduce ${version}`, runtime, platform, cpu].filter(Boolean).join(' · ')}</p>
      {baseline &&
        caveatsOf(baseline.run, shown.run).map((caveat) => (
          <p key={caveat} class="problem-text">
            {caveat}
          </p>
        ))}
      {comparisons && (
        <p>
          <b>{tallyOf(changesIn(comparisons))}.</b> The first change in time is corrected for how fast the device was
          running, and lies in the range after it. It is “the same” if that range holds zero. The plain change follows.
        </p>
      )}
      <Charts results={results} comparisons={comparisons} />
    </section>
  );
}
