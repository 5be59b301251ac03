import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { WalkCard } from '../proof/WalkCard.tsx';
import { closeGuide, type Guide } from './guide.ts';

export function GuideCard({ guide }: { guide: Guide }): JSX.Element {
  const { label, walk, finish, isMistake, technique, isFromNotes, search } = guide;
  // Leaving the page cancels a search too.
  useEffect(() => (): void => search?.abort(), [search]);
  const { at, outer } = walk.place.value;
  // The first line says only where to look.
  const named = at > 0 || outer !== undefined ? technique : undefined;
  return (
    <WalkCard
      label={label}
      title={named?.name ?? label}
      tone={isMistake ? 'problem' : 'coach'}
      aside={
        named && (
          <a class="button quiet" href={`#/learn?t=${named.id}`}>
            Learn
          </a>
        )
      }
      walk={walk}
      finish={finish}
      onClose={closeGuide}
    >
      {isFromNotes && at === 0 && <small>This goes on from your notes.</small>}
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
