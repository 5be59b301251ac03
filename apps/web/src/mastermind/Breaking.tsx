import { checkFeedback, describeFeedback, describeRounds, type Feedback } from '@deduce/core/mastermind';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../frame/messages.ts';
import { Card } from '../ui/Card.tsx';
import { capitalised, counted } from '../ui/words.ts';
import { jobWorker } from '../workers/client.ts';
import { useAnswer } from '../workers/useAnswer.ts';
import { introduction, session, spoken } from './game.ts';
import { Pegs } from './Pegs.tsx';
import { Rounds } from './Rounds.tsx';
import { Table } from './Table.tsx';
import { useCodeScan } from './useCodeScan.ts';

interface ScoreFormProps {
  action: string;
  start: Feedback;
  onScore: (feedback: Feedback) => void;
}

function ScoreForm({ action, start, onScore }: ScoreFormProps): JSX.Element {
  const { settings } = session.state.value;
  const feedback = useSignal(start);
  const problem = useSignal('');
  function submit(event: Event): void {
    event.preventDefault();
    const checked = checkFeedback(feedback.value, settings);
    problem.value = checked.ok ? '' : `That cannot be right: ${checked.error}.`;
    if (!checked.ok) return announce(problem.value);
    onScore(checked.value);
    feedback.value = start;
  }
  return (
    <form class="stack" onSubmit={submit}>
      {(['inPlace', 'outOfPlace'] as const).map((part) => (
        <fieldset key={part} class="counts">
          <legend>{part === 'inPlace' ? '● In place' : '○ Out of place'}</legend>
          {Array.from({ length: settings.digits + 1 }, (_, count) => (
            <label key={count} class={feedback.value[part] === count ? 'button primary' : 'button'}>
              <input
                type="radio"
                name={part}
                checked={feedback.value[part] === count}
                onChange={() => (feedback.value = { ...feedback.value, [part]: count })}
              />
              {count}
            </label>
          ))}
        </fieldset>
      ))}
      {problem.value && <p class="problem-text">{problem}</p>}
      <button type="submit" class="primary">
        {action}
      </button>
    </form>
  );
}

/** The computer guesses the player's secret, and the player scores it. */
export function Breaking(): JSX.Element {
  const state = session.state.value;
  const { clues, settings, status } = state;
  const scan = useCodeScan(true);
  const contradiction = scan?.ok === true ? scan.value.contradiction : undefined;
  const hint = useAnswer(clues, () => jobWorker.run((api) => api.hintCode(settings, clues)));
  const guess = status === 'playing' && hint?.ok === true ? hint.value.guess : undefined;
  const correcting = useSignal<number>();
  const round = correcting.value;

  let news: { title: string; text: string; tone: 'problem' | 'success' } | undefined;
  if (scan?.ok === false)
    news = { title: 'Too large', text: `The computer cannot play: ${scan.error}.`, tone: 'problem' };
  else if (contradiction !== undefined) {
    const text =
      contradiction.length === 1
        ? `No code fits ${describeRounds(contradiction)}.`
        : `${capitalised(describeRounds(contradiction))} contradict each other.`;
    news = { title: 'A score is wrong', text: `${text} Correct it with its pencil.`, tone: 'problem' };
  } else if (scan !== undefined && status !== 'playing') {
    const rounds = counted(clues.length, 'round');
    news = {
      title: status === 'won' ? 'Code broken' : 'Your code held',
      text: `The computer ${status === 'won' ? 'found' : 'did not find'} it in ${rounds}.`,
      tone: 'success',
    };
  }
  const said =
    news === undefined ? guess && `Round ${clues.length + 1}: is it ${spoken(guess)}?` : `${news.title}. ${news.text}`;
  useEffect(() => {
    if (said !== undefined) announce(said);
  }, [said]);

  return (
    <Table
      cards={
        news && (
          <Card title={news.title} tone={news.tone}>
            <p>{news.text}</p>
          </Card>
        )
      }
      controls={
        round !== undefined ? (
          <ScoreForm
            key={round}
            action={`Save round ${round}`}
            start={clues[round - 1].feedback}
            onScore={(feedback) => {
              correcting.value = undefined;
              session.play({ kind: 'correct', round, feedback });
              announce(`Round ${round} is now ${describeFeedback(feedback)}.`);
            }}
          />
        ) : (
          status === 'playing' &&
          news === undefined && (
            <ScoreForm
              action="Score it"
              start={{ inPlace: 0, outOfPlace: 0 }}
              onScore={(feedback) => guess && session.play({ kind: 'answer', guess, feedback })}
            />
          )
        )
      }
    >
      {clues.length === 0 && <p class="muted opening">{introduction(state)}</p>}
      <Rounds
        clues={clues}
        flagged={round === undefined ? (contradiction ?? []) : [round]}
        onCorrect={(each) => (correcting.value = each === round ? undefined : each)}
      />
      {guess && round === undefined && (
        <p class="question">
          Is it <Pegs code={guess} />?
        </p>
      )}
      {guess && scan?.ok === true && <p class="codes-left">{counted(scan.value.count, 'code')} left</p>}
    </Table>
  );
}
