import { capitalised, counted, type Result } from '@deduce/core';
import { describeFeedback, describeRounds, type Feedback, type State } from '@deduce/core/mastermind';
import type { CodeScan } from '@deduce/engine/mastermind';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { announce } from '../../frame/messages.ts';
import { Card } from '../../ui/Card.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { keyOf, useKeys } from '../../ui/keyboard.ts';
import { duration } from '../../ui/words.ts';
import { jobWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { Board } from '../board/Board.tsx';
import { Holes, Pegs } from '../board/Pegs.tsx';
import { Pins } from '../board/Pins.tsx';
import { dialog, refuse, session } from '../game.ts';
import { MastermindGame } from '../MastermindGame.tsx';
import { useCodeScan } from '../useCodeScan.ts';
import { introduction, spoken } from '../words.ts';
import { withCorrection } from './correction.ts';
import { question, Scoring, startScore, typed } from './Scoring.tsx';

interface News {
  title: string;
  text: string;
  tone: 'problem' | 'success';
}

/** Why the computer has no next guess, if it has none. */
function newsOf({ clues, status }: State, scan: Result<CodeScan>): News | undefined {
  if (!scan.ok) return { title: 'Too large', text: `The computer cannot play: ${scan.error}.`, tone: 'problem' };
  const { contradiction } = scan.value;
  if (contradiction !== undefined) {
    const rounds = describeRounds(contradiction);
    const fault =
      contradiction.length === 1 ? `No code fits ${rounds}` : `${capitalised(rounds)} contradict each other`;
    return {
      title: 'A score is wrong',
      text: `${fault}. Enter your secret to see which score is wrong, or pick one to correct it.`,
      tone: 'problem',
    };
  }
  if (status === 'playing') return undefined;
  return {
    title: status === 'won' ? 'Code broken' : 'Your code held',
    text: `The computer ${status === 'won' ? 'found' : 'did not find'} it in ${counted(clues.length, 'round')}.`,
    tone: 'success',
  };
}

/** The computer guesses the player's secret, and the player scores it. */
export function Breaking(): JSX.Element {
  const state = session.state.value;
  const { clues, settings, status } = state;
  const scan = useCodeScan(true);
  const hint = useAnswer(clues, () => jobWorker.run((api) => api.hintCode(settings, clues)));
  const guess = status === 'playing' && hint?.ok === true ? hint.value.guess : undefined;
  const { contradiction = [], count } = scan?.ok === true ? scan.value : {};
  const news = scan && newsOf(state, scan);

  const correcting = useSignal<number>();
  const round = correcting.value;
  function correct(which?: number): void {
    correcting.value = which;
    startScore(which === undefined ? {} : clues[which - 1].feedback);
    if (which !== undefined) announce(`Round ${which}, ${spoken(clues[which - 1].guess)}. How many are in place?`);
  }
  useLayoutEffect(() => correct(), [clues]);
  useKeys((event) => round !== undefined && keyOf(event).name === 'escape' && (correct(), true));

  function give(feedback: Feedback): void {
    if (round !== undefined) {
      correct();
      session.travel((history) => withCorrection(history, round, feedback));
      announce(`Round ${round} is now ${describeFeedback(feedback)}.`);
    } else if (guess === undefined) refuse('The computer is still thinking.');
    else session.play({ kind: 'answer', guess, feedback });
  }

  const opening = clues.length === 0 ? `${introduction(state)} ` : '';
  const asked = guess && `${opening}Round ${clues.length + 1}: is it ${spoken(guess)}?`;
  const said = news === undefined ? asked : `${news.title}. ${news.text}`;
  useEffect(() => {
    if (said !== undefined) announce(said);
  }, [said, clues]);

  const isScoring = round !== undefined || (status === 'playing' && news === undefined);
  const left = count === undefined ? '' : `${counted(count, 'code')} left. `;
  const standing = clues.length === 0 ? 'Think of a secret, and score this guess. ' : left;
  const prompt = round === undefined ? standing : `Correcting round ${round}. `;
  const isThinking = round === undefined && guess === undefined;
  const { inPlace, outOfPlace } = typed.value;
  const isWrong = contradiction.length > 0;
  const figures = [
    ['Rounds', `${clues.length}/${settings.rounds}`],
    ['Time', duration(session.game.value.elapsed)],
  ];
  return (
    <MastermindGame
      controls={isScoring && <Scoring action={round === undefined ? 'Score it' : 'Save'} onScore={give} />}
      cards={
        !isScoring &&
        news && (
          <Card
            title={news.title}
            tone={news.tone}
            actions={
              <>
                {(isWrong || status === 'lost') && (
                  <button type="button" class={isWrong ? 'primary' : 'quiet'} onClick={() => (dialog.value = 'check')}>
                    Enter my secret
                  </button>
                )}
                {!isWrong && (
                  <button type="button" class="primary" onClick={() => (dialog.value = 'new')}>
                    Play another
                  </button>
                )}
              </>
            }
          >
            {news.tone === 'success' && <Figures figures={figures} medal />}
            <p class={news.tone === 'success' ? 'revealed' : undefined}>{news.text}</p>
          </Card>
        )
      }
    >
      <Board
        flagged={contradiction}
        correcting={round}
        onCorrect={(which) => correct(which === round ? undefined : which)}
        note={isScoring ? [prompt, <b>{isThinking ? 'Thinking…' : question()}</b>] : undefined}
      >
        {guess ? <Pegs code={guess} /> : <Holes digits={settings.digits} />}
        {guess && round === undefined && inPlace !== undefined && outOfPlace !== undefined && (
          <Pins feedback={{ inPlace, outOfPlace }} digits={settings.digits} />
        )}
      </Board>
    </MastermindGame>
  );
}
