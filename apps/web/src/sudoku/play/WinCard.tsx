import { capitalised } from '@deduce/core';
import { startPosition } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { NextPuzzle } from '../../collections/NextPuzzle.tsx';
import { DailyResult } from '../../daily/DailyResult.tsx';
import { Card } from '../../ui/Card.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { duration } from '../../ui/words.ts';
import { coachWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { dialog, session } from './game.ts';
import { sudokuKind } from '../save/kind.ts';

export function WinCard({ onClose }: { onClose: () => void }): JSX.Element {
  const game = session.game.value;
  const { elapsed, hints, extra, setup, entry } = game;
  const puzzle = startPosition(session.state.value);
  const appraisal = useAnswer(setup, (signal) => coachWorker.run((api) => api.appraise(puzzle), signal));
  const figures = [
    ['Time', duration(elapsed)],
    ['Hints', String(hints)],
    [appraisal?.rating ? `Rated ${appraisal.rating.toFixed(1)}` : 'Level', capitalised(extra.level ?? 'unrated')],
  ];
  return (
    <Card
      title="You won"
      tone="success"
      onClose={onClose}
      actions={
        <>
          <DailyResult kind={sudokuKind} game={game} />
          {entry ? (
            <NextPuzzle entry={entry} />
          ) : (
            <button type="button" class="primary" onClick={() => (dialog.value = 'new')}>
              Play another
            </button>
          )}
        </>
      }
    >
      <Figures figures={figures} medal />
      {appraisal !== undefined && appraisal.techniques.length > 0 && (
        <small class="needed">
          It needed{' '}
          {appraisal.techniques.map(({ id, name }, index) => [
            index > 0 && ', ',
            <a key={id} href={`#/learn?t=${id}`}>
              {name}
            </a>,
          ])}
          {appraisal.isBeyond && ', and more than Deduce can explain'}.
        </small>
      )}
    </Card>
  );
}
