import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { WalkCard } from '../proof/WalkCard.tsx';
import { closeGuide, type Guide } from './guide.ts';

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
      {search && (
        <div class="row">
          <progress class="spacer" aria-label="Thinking" />
          <button type="button" class="quiet" onClick={closeGuide}>
            Cancel
          </button>
        </div>
      )}
    </WalkCard>
  );
}
