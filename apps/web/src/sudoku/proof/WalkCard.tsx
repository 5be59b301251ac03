import './proof.css';
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Card } from '../../ui/Card.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import type { Walk } from './walk.ts';

interface WalkCardProps extends Omit<ComponentProps<typeof Card>, 'actions' | 'children'> {
  walk: Walk;
  /** What the main button is called at the last line, and what it does there. */
  finish: { name: string; act: () => void };
  /** Makes the move from the first line, where the rest is then on request. */
  shortcut?: () => void;
  /** The move has been made. */
  isApplied?: boolean;
  /** Goes under the newest line. */
  children?: ComponentChildren;
}

/** A move of this many characters takes two lines on a phone. */
const SHORT_MOVE = 70;

/** A line's words, in which pointing at a cell's name lights the cell. */
function wordsOf(text: string, walk: Walk): ComponentChildren {
  return text.split(/(r\d+c\d+)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return (
      <b
        class={walk.lit.value === part ? 'cell-name lit' : 'cell-name'}
        onPointerEnter={() => (walk.lit.value = part)}
        // A finger leaves as it lifts, which is when the player looks at the board.
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && (walk.lit.value = undefined)}
      >
        {part}
      </b>
    );
  });
}

function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function Notation({ text }: { text: string }): JSX.Element {
  const [isShown, show] = useState(false);
  return (
    <>
      <button type="button" class="quiet" aria-expanded={isShown} onClick={() => show(!isShown)}>
        Eureka notation
      </button>
      {isShown && (
        <div ref={reveal}>
          <CopyField label="Eureka notation" action="Copy the notation" text={text} rows={2} />
        </div>
      )}
    </>
  );
}

function Steering({ walk, finish, shortcut }: Pick<WalkCardProps, 'walk' | 'finish' | 'shortcut'>): JSX.Element {
  const { lines, at, outer } = walk.place.value;
  const isInner = outer !== undefined;
  const isLast = (walk.isAtEnd || shortcut !== undefined) && finish.name !== 'Next';
  const onward = walk.isAtEnd ? finish.act : (shortcut ?? ((): void => walk.step(1)));
  return (
    <>
      {shortcut && !walk.isAtEnd && (
        <button type="button" onClick={() => walk.step(1)}>
          Explain
        </button>
      )}
      {!shortcut && lines.length + Number(isInner) > 1 && (
        <>
          <IconButton icon="back" label="Back" idle={at === 0 && !isInner} onClick={() => walk.step(-1)} />
          <span class="way" style={{ '--done': (at + 1) / lines.length }}>
            {isInner && 'Why: '}
            {at + 1} of {lines.length}
          </span>
          <IconButton
            icon="skip"
            label={isInner ? 'Back to the statement' : 'Skip to the move'}
            idle={walk.isAtEnd}
            onClick={() => walk.step(lines.length)}
          />
        </>
      )}
      <button key="main" type="button" class="primary" onClick={() => onward()}>
        {isLast ? finish.name : 'Next'}
        {!isLast && <Icon name="forward" />}
      </button>
    </>
  );
}

/** The words of a walk: the newest line, the earlier ones faint above it, and the buttons that move through them. */
export function WalkCard({ walk, finish, shortcut, isApplied, children, ...card }: WalkCardProps): JSX.Element {
  const place = walk.place.value;
  const { newest } = walk.scene.value;
  const earlier = place.lines.slice(0, place.at).filter(({ isPreface }) => newest.isPreface ?? !isPreface);
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // As far down as the list goes, but never past the newest line's first words.
    const line = ref.current;
    line?.parentElement?.scrollTo(0, line.offsetTop);
  }, [place]);
  return (
    <Card tone="coach" {...card} actions={<Steering walk={walk} finish={finish} shortcut={shortcut} />}>
      {earlier.map(({ text, kind }, index) => (
        <div key={index} class={`line earlier ${kind}`}>
          <p>{wordsOf(text, walk)}</p>
        </div>
      ))}
      <div key="newest" ref={ref} class={`line newest ${newest.kind}`}>
        <p>{wordsOf(newest.text, walk)}</p>
        {newest.move && (
          <p class={newest.move.length <= SHORT_MOVE ? 'move short' : 'move'}>
            {isApplied && <Icon name="tick" />}
            {wordsOf(newest.move, walk)}
          </p>
        )}
        {newest.inner.length > 0 && (
          <button type="button" class="quiet" onClick={() => walk.openInner()}>
            Show why
          </button>
        )}
        {newest.notation && <Notation key={newest.notation} text={newest.notation} />}
        {children}
      </div>
    </Card>
  );
}
