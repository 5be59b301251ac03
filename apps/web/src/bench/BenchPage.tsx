import './bench.css';
import { figuresOf, measure, type Measurement, roundTripTrial } from '@deduce/bench';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce, attempt } from '../frame/messages.ts';
import { jobWorker, scanWorker } from '../workers/client.ts';

function Chart({ measurement }: { measurement: Measurement }): JSX.Element {
  const fastest = Math.min(...measurement.rows.map((row) => ('error' in row ? Infinity : row.median)));
  return (
    <section class="card chart" aria-label={measurement.title}>
      <h2>{measurement.title}</h2>
      {measurement.rows.map((row) => {
        if ('error' in row) return <p class="problem-text">{`${row.name}: ${row.error}`}</p>;
        const { time, rate, spread } = figuresOf(row, measurement);
        return (
          <div key={row.name}>
            <div class="titled">
              <span>{row.name}</span>
              <span>
                <b>{rate}/s</b> <small>{`${time}, ${spread}`}</small>
              </span>
            </div>
            <div class="bar" style={{ width: `${(100 * fastest) / row.median}%` }} />
          </div>
        );
      })}
    </section>
  );
}

export function BenchPage(): JSX.Element {
  const results = useSignal<Measurement[]>([]);
  const total = useSignal(1);
  const running = useSignal<AbortController>();
  useEffect(() => (): void => running.peek()?.abort(), []);

  async function run(): Promise<void> {
    const { signal } = (running.value = new AbortController());
    results.value = [];
    try {
      const ids = await jobWorker.run((api) => api.workloads(), signal);
      total.value = ids.length + 1;
      for (const id of ids)
        results.value = [...results.peek(), await jobWorker.run((api) => api.measureWorkload(id), signal)];
      const roundTrip = await measure(roundTripTrial((grid) => scanWorker.run((api) => api.scan(grid))));
      results.value = [...results.peek(), roundTrip];
    } finally {
      running.value = undefined;
      announce(signal.aborted ? 'Cancelled.' : 'The benchmark has finished.');
    }
  }

  return (
    <div class="page">
      <h1>Benchmark</h1>
      <p>
        The workloads of <code>deduce bench</code>, on one core of this device, in about ten seconds. Each figure is a
        median, and every answer is checked. A longer bar is faster.
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={() => (running.value ? running.value.abort() : attempt(run()))}>
          {running.value ? 'Cancel' : 'Run the benchmark'}
        </button>
        {running.value && (
          <progress class="spacer" aria-label="Progress" max={total.value} value={results.value.length} />
        )}
      </div>
      <div class="charts">
        {results.value.map((measurement) => (
          <Chart key={measurement.id} measurement={measurement} />
        ))}
      </div>
      {results.value.length > 0 && <p class="muted">{navigator.userAgent}</p>}
    </div>
  );
}
