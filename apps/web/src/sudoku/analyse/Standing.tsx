import type { JSX } from 'preact';
import { Status } from '../../ui/Status.tsx';
import { searchProgress } from '../open/judging.ts';
import type { Analysis } from './analysis.ts';
import { panel } from './Panel.tsx';

interface StandingProps {
  analysis: Analysis;
  title: string;
  /** The rating is still to come. */
  isRating: boolean;
}

/** The status row: the puzzle's difficulty, the place on its path, and how far the search has come. */
export function Standing({ analysis, title, isRating }: StandingProps): JSX.Element {
  const { at, isStopped } = analysis;
  const path = analysis.path.value;
  const count = path.strides.value.length;
  const isFound = path.end.value !== undefined;
  const place = at.value < count ? `Step ${at.value + 1} of ${count}` : `After step ${count}`;
  return (
    <>
      <button type="button" class="opener" aria-haspopup="dialog" onClick={() => (panel.value = 'open')}>
        Open…
      </button>
      <Status title={title}>
        {searchProgress.value || `${count === 0 ? 'No steps' : place}${isFound ? '' : ' so far'}`}
      </Status>
      {(!isFound || isRating) && (
        <button type="button" class="quiet searching" onClick={() => (isStopped.value = !isStopped.value)}>
          {isStopped.value ? 'Go on' : 'Stop'}
          <progress aria-label="Analysed" value={path.done} />
        </button>
      )}
    </>
  );
}
