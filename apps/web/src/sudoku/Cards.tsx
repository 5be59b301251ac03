import type { Appraisal } from '@deduce/worker';
import type { JSX } from 'preact';
import { announce } from '../frame/messages.ts';
import { Card } from '../ui/Card.tsx';
import { counted, duration } from '../ui/words.ts';
import { dialog, session } from './game.ts';
import { closeMistake, mistake } from './mistake.ts';

export function WinCard({ appraisal }: { appraisal: Appraisal | undefined }): JSX.Element {
  const { elapsed, hints, extra } = session.game.value;
  const rating = appraisal?.rating ? `, rated ${appraisal.rating.toFixed(1)}` : '';
  return (
    <Card title="You won" tone="success">
      <p>
        {duration(elapsed)} · {extra.level ?? 'unrated'}
        {rating} · {counted(hints, 'hint')}
      </p>
      {appraisal !== undefined && appraisal.techniques.length > 0 && (
        <p>
          It needed:{' '}
          {appraisal.techniques.map(({ id, name }, index) => [
            index > 0 && ', ',
            <a key={id} href={`#/learn?t=${id}`}>
              {name}
            </a>,
          ])}
          .
        </p>
      )}
      <button type="button" class="primary" onClick={() => (dialog.value = 'puzzles')}>
        Play another
      </button>
    </Card>
  );
}

export function MistakeCard(): JSX.Element | null {
  if (mistake.value === undefined) return null;
  const { text, movesBack } = mistake.value;
  function rewind(): void {
    session.step(-movesBack);
    announce(`Rewound ${counted(movesBack, 'move')}. Redo brings them back.`);
  }
  return (
    <Card title="Where did I go wrong?" tone={movesBack > 0 ? 'problem' : undefined} onClose={closeMistake}>
      <p>{text}</p>
      {movesBack > 0 && (
        <button type="button" class="primary" onClick={rewind}>
          Rewind to just before it
        </button>
      )}
    </Card>
  );
}
