import type { JSX } from 'preact';
import { announce } from '../../frame/messages.ts';
import { Card } from '../../ui/Card.tsx';
import { ToolButton } from '../../ui/ToolButton.tsx';
import { ColourTray } from '../input/ColourTray.tsx';
import { Keypad } from '../input/Keypad.tsx';
import { WalkCard } from '../proof/WalkCard.tsx';
import type { Attempt } from './attempt.ts';

export function taskOf({ noteMode }: Attempt): string {
  return `Find it. Select a cell, then ${noteMode.value ? 'the candidate to remove' : 'the digit to place'}.`;
}

export function setRemoving(attempt: Attempt, removes: boolean): void {
  attempt.noteMode.value = removes;
  attempt.objection.value = undefined;
  announce(taskOf(attempt));
}

/** The task or the objection to the last answer, the keypad, and the tools. */
export function Answering({ attempt, onSkip }: { attempt: Attempt; onSkip: () => void }): JSX.Element {
  const { noteMode, objection, marker } = attempt;
  if (marker.isOpen.value) return <ColourTray controls={attempt} />;
  return (
    <>
      <p key={objection.value} class={objection.value === undefined ? 'task' : 'task problem-text'}>
        {objection.value ?? taskOf(attempt)}
      </p>
      <Keypad controls={attempt} blank={{ icon: 'colour', label: 'Colour and highlight' }} />
      <div class="tools">
        <ToolButton icon="strike" label="Remove" pressed={noteMode.value} onClick={() => setRemoving(attempt, true)} />
        <ToolButton icon="pencil" label="Place" pressed={!noteMode.value} onClick={() => setRemoving(attempt, false)} />
        <ToolButton icon="skip" label="Skip" onClick={onSkip} />
        <ToolButton icon="hint" label="Show me" onClick={() => attempt.prove()} />
      </div>
    </>
  );
}

/** The proof while it is open, or else why the answer was wrong, or that it was right. */
export function Outcome({ attempt, onNext }: { attempt: Attempt; onNext: () => void }): JSX.Element | undefined {
  const { proof, reason, success } = attempt;
  if (reason.value !== undefined)
    return (
      <WalkCard
        title="Not that one"
        tone="problem"
        walk={reason.value}
        finish={{ name: 'Try again', act: () => (reason.value = undefined) }}
      />
    );
  if (proof.value !== undefined)
    return (
      <WalkCard
        title="Proof"
        walk={proof.value}
        finish={{ name: 'Next drill', act: onNext }}
        onClose={() => (proof.value = undefined)}
      />
    );
  return (
    success.value && (
      <Card
        title="Right"
        tone="success"
        actions={
          <>
            <button type="button" class="quiet" onClick={() => attempt.prove()}>
              Show the proof
            </button>
            <button type="button" class="primary" onClick={onNext}>
              Next drill
            </button>
          </>
        }
      >
        <p>{success.value.scene.value.newest.text}</p>
      </Card>
    )
  );
}
