import type { JSX } from 'preact';
import { Card } from '../../ui/Card.tsx';
import { draw } from './draft.ts';
import type { Findings } from './findings.ts';
import { givens } from './givens.ts';

/** More choices than this are no more help. */
const MOST_REMEDIES = 24;

/** The ways to mend a draft, each a press and one undo step. */
export function DetailCard({ findings, onClose }: { findings?: Findings; onClose: () => void }): JSX.Element {
  const { text, remedies = [] } = findings?.detail ?? {};
  return (
    <Card title={findings?.title ?? 'Checking'} label="Remedies" onClose={onClose}>
      <small>{text}</small>
      <div class="remedies">
        {remedies.slice(0, MOST_REMEDIES).map(({ name, cell, move }) => (
          <button
            key={name}
            type="button"
            onClick={() => {
              onClose();
              givens.select(cell);
              draw(move, `${name}: done.`);
            }}
          >
            {name}
          </button>
        ))}
      </div>
      {remedies.length > MOST_REMEDIES && <small>And {remedies.length - MOST_REMEDIES} more.</small>}
      {(findings?.isBusy ?? findings === undefined) && <progress aria-label="Searching" />}
    </Card>
  );
}
