import { makeCode } from '@deduce/core/mastermind';
import type { RoundReview } from '@deduce/engine/mastermind';
import type { JSX } from 'preact';
import { Table } from '../ui/Table.tsx';
import { jobWorker } from '../workers/client.ts';
import { useAnswer } from '../workers/useAnswer.ts';
import { session } from './game.ts';

/** The codes left after each round, on a scale where every halving is the same step. */
function Chart({ rounds }: { rounds: RoundReview[] }): JSX.Element {
  const counts = [rounds[0].before, ...rounds.map(({ after }) => after)];
  const points = counts.map((count, index) => [
    28 + (index * 270) / rounds.length,
    80 - (62 * Math.log(count)) / Math.log(counts[0]),
  ]);
  // Where points stand close together, only three digits fit between them.
  const longest = rounds.length > 6 ? 999 : 99_999;
  return (
    <svg class="review-chart" viewBox="0 0 320 88" role="img" aria-label={`Codes left: ${counts.join(', ')}`}>
      <polyline points={points.join(' ')} />
      {points.map(([x, y], index) => [
        <circle key={index} cx={x} cy={y} r="3" />,
        rounds.length <= 12 && (
          <text x={x} y={y - 7}>
            {counts[index].toLocaleString('en', { notation: counts[index] > longest ? 'compact' : 'standard' })}
          </text>
        ),
      ])}
    </svg>
  );
}

function rowOf({ guess, before, after, best, skill, luck }: RoundReview): string[] {
  return [
    makeCode(guess),
    `${before.toLocaleString('en')} → ${after.toLocaleString('en')}`,
    makeCode(best),
    `${Math.round(skill * 100)}%`,
    luck.toLocaleString('en', { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  ];
}

export function Review(): JSX.Element {
  const { settings, clues } = session.state.value;
  const review = useAnswer(clues, (signal) => jobWorker.run((api) => api.reviewGame(settings, clues), signal));
  if (review === undefined) return <progress aria-label="Reviewing the game" />;
  if (!review.ok) return <p>There is no review: {review.error}.</p>;
  return (
    <section class="stack review" aria-label="Review">
      <h2>Review</h2>
      <Chart rounds={review.value} />
      <div class="scrolls" tabIndex={0} role="group" aria-label="Each round">
        <Table headings={['Guess', 'Codes left', 'Best', 'Skill', 'Luck']} rows={review.value.map(rowOf)} />
      </div>
      <small>
        Skill is what a guess could be expected to tell, against the best one. Luck is what the feedback told beyond
        that: +1 left half as many codes.
        {review.value.some(({ exact }) => !exact) && ' At this size, the best guesses come from a sample.'}
      </small>
    </section>
  );
}
