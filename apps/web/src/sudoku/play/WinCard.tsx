import { capitalised } from '@deduce/core';
import { mayHaveMoreRules, startPosition } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { NextPuzzle } from '../../collections/NextPuzzle.tsx';
import { Confetti } from '../../ui/Confetti.tsx';
import { DailyResult } from '../../daily/DailyResult.tsx';
import { useRecords } from '../../games/useRecords.ts';
import { Card } from '../../ui/Card.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { isRoomy } from '../../ui/roomy.ts';
import { duration } from '../../ui/words.ts';
import { coachWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { dialog, session } from './game.ts';
import { sudokuKind } from '../save/kind.ts';
import { sudokuListing } from '../save/listing.tsx';

export function WinCard({ onClose }: { onClose: () => void }): JSX.Element {
  const game = session.game.value;
  const { elapsed, hints, extra, setup, entry } = game;
  const puzzle = startPosition(session.state.value);
  const appraisal = useAnswer(setup, (signal) => coachWorker.run((api) => api.appraise(puzzle), signal));
  const { figures: records, isBest } = useRecords(sudokuListing, game);
  const figures = [['Time', duration(elapsed)], ...records, ['Hints', String(hints)]];
  const grade = [capitalised(extra.level ?? 'unrated'), appraisal?.rating && `rated ${appraisal.rating.toFixed(1)}`];
  const hardest = appraisal?.techniques.slice(isRoomy.value ? -3 : -1) ?? [];
  // Only a puzzle that is unique by the rules that were read has a level.
  const isUnjudged = mayHaveMoreRules(puzzle.variant) && !puzzle.variant.about?.solution && !extra.level;
  return (
    <Card
      title="You won"
      tone="success"
      aside={isBest ? <b class="new-best">New best time</b> : <small>{grade.filter(Boolean).join(', ')}</small>}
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
      {isUnjudged && (
        <small class="needed">By the rules that Deduce can read. Check the setter’s others yourself.</small>
      )}
      <Confetti game={game} />
      {hardest.length > 0 && (
        <small class="needed">
          It needed{' '}
          {appraisal?.isBeyond
            ? 'more than Deduce can explain'
            : hardest.map(({ id, name }, index) => [
                index > 0 && ', ',
                <a key={id} href={`#/learn?t=${id}`}>
                  {name}
                </a>,
              ])}
          .
        </small>
      )}
    </Card>
  );
}
