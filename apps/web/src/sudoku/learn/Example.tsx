import { geometryOf, unmarked } from '@deduce/core/sudoku';
import type { Description, Lesson } from '@deduce/coach';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Diagram } from '../board/Diagram.tsx';
import { viewOf } from '../board/view.ts';
import { proofOf } from '../proof/lines.ts';
import { Sketch } from '../proof/Sketch.tsx';
import { Walk } from '../proof/walk.ts';
import { WalkCard } from '../proof/WalkCard.tsx';
import { candidatesOf } from '../study/scratch.ts';
import { Key } from './Key.tsx';

interface ExampleProps {
  lesson: Lesson & { words: Description };
  /** Whether the next example is being made. */
  isWaiting: boolean;
  onAnother: () => void;
}

/** A position, and the walk through the proof of its next step. */
export function Example({ lesson, isWaiting, onAnother }: ExampleProps): JSX.Element {
  const { position, step, words } = lesson;
  const state = unmarked(position);
  const walk = useMemo(() => new Walk(proofOf(step, words)), [lesson]);
  // A pattern that is found without notes is shown without them.
  const isBare = /^(direct-|full-house|hidden-single)/.test(step.technique) && !position.struck.some(Boolean);
  const cells = viewOf(state, {
    candidates: isBare ? undefined : candidatesOf(position),
    drawing: walk.scene.value.newest,
  });
  return (
    <>
      <div class="example">
        <Diagram geometry={geometryOf(state.variant)} cells={cells} labelled>
          <Sketch geometry={geometryOf(state.variant)} walk={walk} grid={state.grid} />
        </Diagram>
      </div>
      <WalkCard
        label="In this example"
        title={`Example: ${words.name}`}
        walk={walk}
        finish={{ name: 'Another', act: onAnother }}
      >
        {isWaiting && <progress aria-label="Finding another position" />}
      </WalkCard>
      <Key lines={walk.place.peek().lines} />
    </>
  );
}
