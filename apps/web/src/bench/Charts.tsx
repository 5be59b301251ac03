import {
  type Change,
  changeFiguresOf,
  type Comparison,
  figuresOf,
  type Measurement,
  type Unmatched,
} from '@deduce/bench';
import type { JSX } from 'preact';

function ChangeLine({ row }: { row: Change | Unmatched }): JSX.Element {
  if ('reason' in row) return <p class="change muted">Not compared: {row.reason}.</p>;
  const { before, measured, change, range, verdict } = changeFiguresOf(row);
  return (
    <p class="change">
      <b class={row.verdict}>{verdict}</b> {`${change} (${range}); ${measured} as measured, was ${before}`}
    </p>
  );
}

function Chart({ measurement, comparison }: { measurement: Measurement; comparison?: Comparison }): JSX.Element {
  const { id, title, rows } = measurement;
  const medians = rows.flatMap((row) => ('error' in row ? [] : row.median));
  return (
    <section class="card chart" aria-label={title}>
      <h3>{title}</h3>
      {rows.map((row, index) => {
        if ('error' in row) return <p key={index} class="problem-text">{`${row.name}: ${row.error}`}</p>;
        const { time, rate, spread } = figuresOf(row, measurement);
        return (
          <div key={index}>
            <div class="titled">
              <span>
                {row.name} {row.process && <small>a whole process, with its reading and printing</small>}
              </span>
              <span>
                <b>{rate}/s</b> <small>{`${time}, ${spread}`}</small>
              </span>
            </div>
            {medians.length > 1 && (
              <div class="bar" style={{ width: `${(100 * Math.min(...medians)) / row.median}%` }} />
            )}
            {comparison && <ChangeLine row={comparison.rows[index]} />}
          </div>
        );
      })}
      {id.startsWith('mastermind/') && <small>{sizeInWords(`${title} ${rows.at(0)?.name}`)}</small>}
    </section>
  );
}

/** Spells out the first size in a text, such as `4x10`. */
function sizeInWords(text: string): string | undefined {
  const [size, digits, symbols] = /(\d+)x(\d+)/.exec(text) ?? [];
  return size && `${size} is a code of ${digits} digits, each one of ${symbols} symbols.`;
}

/** A card for each result, with its change if there is a comparison. */
export function Charts({ results, comparisons }: { results: Measurement[]; comparisons?: Comparison[] }): JSX.Element {
  return (
    <>
      <p class="muted legend">
        Each row has its median rate and time. ± is how far its samples strayed: half the gap between the slowest and
        the fastest. A longer bar is faster.
      </p>
      <div class="charts">
        {results.map((measurement, index) => (
          <Chart key={index} measurement={measurement} comparison={comparisons?.[index]} />
        ))}
      </div>
    </>
  );
}
