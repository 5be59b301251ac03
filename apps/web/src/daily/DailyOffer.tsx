import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { dayName, today } from '../storage/daily.ts';
import type { Session } from '../storage/session.ts';
import { Card } from '../ui/Card.tsx';
import { useAnswer } from '../workers/useAnswer.ts';
import { fetchDailies, inARow } from './useDailies.ts';
import { Week } from './Week.tsx';

interface OfferProps<Setup, State, Move, Extra> {
  session: Session<Setup, State, Move, Extra>;
  title: string;
  /** The level to offer a player who has played no daily, in a game that has levels. */
  level?: string;
  onPlay: (level?: string) => void;
}

/** The card that greets a player who is back on a later day, unless today's daily is done. */
export function DailyOffer<Setup, State, Move, Extra>(
  props: OfferProps<Setup, State, Move, Extra>,
): JSX.Element | null {
  const { session, title, onPlay } = props;
  const dailies = useAnswer(today(), () => fetchDailies(session.kind));
  const isDone = dailies?.resultOf(today()) !== undefined;
  useEffect(() => (isDone ? session.endReturn() : undefined), [isDone]);
  if (dailies === undefined || isDone) return null;
  const { won, streak } = dailies;
  const level = props.level && (dailies.levelOn(today()) ?? props.level);
  const { isOver, isUntouched } = session.game.value;
  return (
    <Card
      title={title}
      aside={<small class="offer-date">{dayName(today(), { weekday: 'short', day: 'numeric', month: 'short' })}</small>}
      actions={
        <>
          <button type="button" class="quiet" onClick={() => session.endReturn()}>
            {isOver || isUntouched ? 'Not now' : 'Back to my game'}
          </button>
          <button type="button" class="primary" onClick={() => onPlay(level)}>
            Play {level}
          </button>
        </>
      }
    >
      <p>{streak > 0 ? `${inARow(streak)}. Make it ${streak + 1}.` : 'Win it to start a streak.'}</p>
      <Week won={won} />
    </Card>
  );
}
