import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { WalkCard } from '../proof/WalkCard.tsx';
import { closeGuide, type Guide } from './guide.ts';

/** A search cannot tell how far away its step is, so its measure is the time that it has taken. */
function Waiting(): JSX.Element {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds((before) => before + 1), 1000);
    return (): void => clearInterval(timer);
  }, []);
  return (
    <div class="row">
      <progress class="spacer" aria-label="Thinking" />
      {seconds > 0 && <small role="timer">{seconds} s</small>}
      <button type="button" class="quiet" onClick={closeGuide}>
        Cancel
      </button>
    </div>
  );
}

export function GuideCard({ guide }: { guide: Guide }): JSX.Element {
  const { label, walk, finish, shortcut, isApplied, isMistake, technique, isFromNotes, search } = guide;
  // Leaving the page cancels a search too.
  useEffect(() => (): void => search?.abort(), [search]);
  const { at, outer } = walk.place.value;
  // The first line names the technique in its own words.
  const isFirst = at === 0 && outer === undefined && !isApplied;
  return (
    <WalkCard
      label={label}
      title={isFirst ? label : (technique?.name ?? label)}
      tone={isMistake ? 'problem' : 'coach'}
      aside={
        technique && (
          <a class="button quiet" href={`#/learn?t=${technique.id}`}>
            Learn
          </a>
        )
      }
      walk={walk}
      finish={finish}
      shortcut={shortcut}
      isApplied={isApplied}
      onClose={closeGuide}
    >
      {isFromNotes && isFirst && <small>This goes on from your notes.</small>}
      {search && <Waiting />}
    </WalkCard>
  );
}
