import { counted, grouped } from '@deduce/core';
import type { Feedback } from '@deduce/core/mastermind';
import type { RoundReview } from '@deduce/engine/mastermind';
import type { JSX } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { jobWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { Pegs } from '../board/Pegs.tsx';
import { Pins } from '../board/Pins.tsx';
import { closeDialog, session } from '../game.ts';

/** The codes left after each round, on a scale where every halving is the same step. */
function Chart({ rounds }: { rounds: RoundReview[] }): JSX.Element {
  const counts = [rounds[0].before, ...rounds.map(({ after }) => after)];
  const points = counts.map((count, index) => [
    28 + (index * 270) / rounds.length,
    80 - (62 * Math.log(count)) / Math.log(counts[0]),
  ]);
  // Where points stand close together, only some are labelled, and in three digits.
  const longest = rounds.length > 6 ? 999 : 99_999;
  return (
    <svg class="review-chart" viewBox="0 0 320 88" role="img" aria-label={`Codes left: ${counts.join(', ')}`}>
      <polyline points={points.join(' ')} />
      {points.map(([x, y], index) => [
        <circle key={index} cx={x} cy={y} r="3" />,
        index % Math.ceil(rounds.length / 8) === 0 && (
          <text x={x} y={y - 7}>
            {counts[index].toLocaleString('en', { notation: counts[index] > longest ? 'compact' : 'standard' })}
          </text>
        ),
      ])}
    </svg>
  );
}

/** The long figures go under the guess, where they can wrap, so that Skill and Luck fit beside any code. */
function Row({ guess, feedback, before, after, best, skill, luck }: RoundReview & { feedback: Feedback }): JSX.Element {
  return (
    <tr>
      <th scope="row">
        <span class="scored">
          <Pegs code={guess} /> <Pins feedback={feedback} digits={guess.length} />
        </span>{' '}
        <small>
          <span>{`${grouped(before)} to ${grouped(after)} left,`}</span>{' '}
          <span>
            best <Pegs code={best} />
          </span>
        </small>
      </th>
      <td>{Math.round(skill * 100)}%</td>
      <td>
        {luck.toLocaleString('en', { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 })}
      </td>
    </tr>
  );
}

function summary(rounds: RoundReview[], hasWon: boolean): string {
  const mean = (of: 'skill' | 'luck'): number => rounds.reduce((sum, round) => sum + round[of], 0) / rounds.length;
  const luck = mean('luck') > 0.25 ? 'good' : mean('luck') < -0.25 ? 'bad' : 'ordinary';
  const skills = rounds.map(({ skill }) => skill);
  const least = Math.min(...skills);
  const slip = least < 0.8 && rounds.length > 1 ? `; your weakest guess was in round ${skills.indexOf(least) + 1}` : '';
  const played = `${hasWon ? 'won in' : 'played'} ${counted(rounds.length, 'round')}`;
  return `You ${played}, with ${Math.round(mean('skill') * 100)}% skill and ${luck} luck${slip}.`;
}

function Review({ rounds }: { rounds: RoundReview[] }): JSX.Element {
  const { clues, settings, status } = session.state.value;
  return (
    <>
      <p>{summary(rounds, status === 'won')}</p>
      <Chart rounds={rounds} />
      <table class="review" style={{ '--digits': settings.digits, '--pins': Math.ceil(settings.digits / 2) }}>
        <thead>
          <tr>
            <th scope="col">Guess</th>
            <th scope="col">Skill</th>
            <th scope="col">Luck</th>
          </tr>
        </thead>
        <tbody>
          {rounds.map((round, index) => (
            <Row key={index} {...round} feedback={clues[index].feedback} />
          ))}
        </tbody>
      </table>
      <small>
        Skill is what a guess could be expected to tell, against the best one; when the rounds run short, it is its
        chance of winning. Luck is what the feedback told beyond the expected: +1 left half as many codes.
        {rounds.some(({ exact }) => !exact) && ' Some of the best guesses come from a sample.'}
      </small>
    </>
  );
}

export function ReviewDialog(): JSX.Element {
  const { settings, clues, isHard } = session.state.value;
  const review = useAnswer(clues, (signal) =>
    jobWorker.run((api) => api.reviewGame({ ...settings, hard: isHard }, clues), signal),
  );
  return (
    <Dialog title="Review" onClose={closeDialog}>
      {review === undefined && <progress aria-label="Reviewing the game" />}
      {review?.ok === false && <p>There is no review: {review.error}.</p>}
      {review?.ok === true && <Review rounds={review.value} />}
    </Dialog>
  );
}
