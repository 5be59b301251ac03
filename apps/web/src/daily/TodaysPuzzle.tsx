import type { Level } from '@deduce/coach';
import type { JSX } from 'preact';
import { attempt } from '../frame/messages.ts';
import { today } from '../storage/daily.ts';
import { playDailySudoku } from '../sudoku/open/deal.ts';
import { session } from '../sudoku/play/game.ts';
import { DailyOffer } from './DailyOffer.tsx';

export function TodaysPuzzle(): JSX.Element {
  return (
    <DailyOffer
      session={session}
      title="Today’s puzzle"
      level={session.game.value.extra.level ?? 'easy'}
      onPlay={(level) => attempt(playDailySudoku(today(), level as Level))}
    />
  );
}
