import type { JSX } from 'preact';
import { Card } from '../../ui/Card.tsx';
import { draw } from './draft.ts';
import type { Findings } from './findings.ts';
import { givens } from './givens.ts';

/** More choices than this are no more help. */
const MOST_REMEDIES = 24;

/** All that is known of a draft, and the ways to mend it, each a press and one undo step. */
export function DetailCard({ findings, onClose }: { findings: Findings; onClose?: () => void }): JSX.Element {
  const { notes = [], remedies = [] } = findings.detail ?? {};
  return (
    <Card title={findings.title} label="Remedies" onClose={onClose}>
      {notes.map((note) => (
        <small key={note}>{note}</small>
      ))}
      <div class="remedies">
        {remedies.slice(0, MOST_REMEDIES).map(({ name, cell, move }, index) => (
          <button
            key={`${name} ${index}`}
            type="button"
            onClick={() => {
              onClose?.();
              if (cell !== undefined) givens.select(cell);
              draw(move, `${name}: done.`);
            }}
          >
            {name}
          </button>
        ))}
      </div>
      {remedies.length > MOST_REMEDIES && <small>And {remedies.length - MOST_REMEDIES} more.</small>}
      {findings.isBusy && <progress class="belated" aria-label="Searching" />}
    </Card>
  );
}
