import type { JSX } from 'preact';
import { dismissWarnings, warnings } from '../frame/messages.ts';
import { Card } from './Card.tsx';

/** The problems that the player has not yet dismissed. */
export function Warnings(): JSX.Element | null {
  if (warnings.value.length === 0) return null;
  return (
    <Card
      title="Warning"
      tone="problem"
      actions={
        <button type="button" class="primary" onClick={dismissWarnings}>
          Dismiss
        </button>
      }
    >
      {warnings.value.map((text) => (
        <p key={text} role="alert">
          {text}
        </p>
      ))}
    </Card>
  );
}
