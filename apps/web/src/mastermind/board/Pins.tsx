import { describeFeedback, type Feedback } from '@deduce/core/mastermind';
import type { JSX } from 'preact';

/** A round's feedback. The room beside the code decides what is drawn: pins and words, pins, or two numbers. */
export function Pins({ feedback, digits }: { feedback: Feedback; digits: number }): JSX.Element {
  const { inPlace, outOfPlace } = feedback;
  return (
    <span class="feedback">
      <span class="unseen">{describeFeedback(feedback)}</span>
      <span class="pins" aria-hidden="true">
        {Array.from({ length: digits }, (_, pin) => (
          <i key={pin} class={pin < inPlace ? 'pin in' : pin < inPlace + outOfPlace ? 'pin out' : 'pin'} />
        ))}
      </span>
      <span class="counts" aria-hidden="true">
        <span data-words=" in place">
          <i class="pin in" />
          <b>{inPlace}</b>
        </span>
        <span data-words=" out of place">
          <i class="pin out" />
          <b>{outOfPlace}</b>
        </span>
      </span>
    </span>
  );
}
