import type { JSX } from 'preact';
import { type Analysis, isSingle } from './analysis.ts';

/** The scale goes at least this high, so that an easy path looks easy. */
const LOWEST_TOP = 5;
/** A short path, or the start of a long one, does not get wider bars than this many would have. */
const FEWEST_BARS = 24;

/** A bar for each step's difficulty, and a full one for a reveal. It is also the slider that moves along the path; the page has its keys. */
export function Chart({ analysis }: { analysis: Analysis }): JSX.Element {
  const path = analysis.path.value;
  const strides = path.strides.value;
  const ratings = strides.map(({ rating }) => rating);
  const at = analysis.at.value;
  const top = Math.max(LOWEST_TOP, ...ratings);
  const width = Math.max(FEWEST_BARS, ratings.length + 1);
  const barsOf = (isDrawn: (index: number) => boolean): string =>
    ratings
      .map((rating, index) => (isDrawn(index) ? `M${index + 0.12} ${top}v${-(rating || top)}h.76V${top}` : ''))
      .join('');

  function point({ currentTarget, clientX, buttons, pointerId }: PointerEvent): void {
    if (buttons !== 1 || !(currentTarget instanceof Element)) return;
    currentTarget.setPointerCapture(pointerId);
    const box = currentTarget.getBoundingClientRect();
    const to = Math.floor(((clientX - box.left) / box.width) * width);
    if (to !== at) analysis.goTo(to);
  }

  const stride = analysis.stride.value;
  const peak = ratings.length > 0 ? analysis.figure(Math.max(...ratings)) : undefined;
  return (
    <div
      class="chart"
      role="slider"
      tabIndex={0}
      aria-label="Difficulty along the path"
      aria-valuemin={1}
      aria-valuemax={ratings.length + 1}
      aria-valuenow={at + 1}
      aria-valuetext={
        stride ? `Step ${at + 1}, ${stride.name} ${analysis.figure(stride.rating) ?? ''}` : analysis.ending.name
      }
      onPointerDown={point}
      onPointerMove={point}
    >
      <svg viewBox={`0 0 ${width} ${top}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="cursor" d={`M${at + 0.5} 0V${top}`} />
        <path class="singles" d={barsOf((index) => isSingle(strides[index]))} />
        <path class="harder" d={barsOf((index) => !isSingle(strides[index]))} />
        <path class="reveals" d={barsOf((index) => strides[index].technique === 'reveal')} />
        <path class="here" d={barsOf((index) => index === at)} />
      </svg>
      {peak && <small aria-hidden="true">peak {peak}</small>}
    </div>
  );
}
