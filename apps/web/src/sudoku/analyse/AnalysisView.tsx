import { capitalised } from '@deduce/core';
import type { Position } from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';
import type { Rating } from '@deduce/coach';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { announce } from '../../frame/messages.ts';
import { navigate, route } from '../../frame/route.ts';
import { Card } from '../../ui/Card.tsx';
import { Game } from '../../ui/Game.tsx';
import { useKeys } from '../../ui/keyboard.ts';
import { isRoomy } from '../../ui/roomy.ts';
import { jobWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { ColourTray } from '../input/ColourTray.tsx';
import { gradeOf, kindName } from '../save/naming.ts';
import { RulesText } from '../rules/RulesText.tsx';
import { ZoomButton } from '../rules/ZoomButton.tsx';
import { Scratch } from '../study/scratch.ts';
import { ScratchField } from '../study/ScratchField.tsx';
import { judging } from '../open/judging.ts';
import { searching } from '../open/searching.ts';
import { useFault } from '../open/useFault.ts';
import { usePlayable } from '../open/usePlayable.ts';
import { faultOf } from '../open/verdict.ts';
import { addressOf } from './address.ts';
import type { Analysis } from './analysis.ts';
import { mistakeAt, type Obstacle, obstacleOf } from './fault.ts';
import { analysisKey } from './keys.ts';
import { OptionsPanel } from './OptionsPanel.tsx';
import { panel } from './Panel.tsx';
import { PathPanel } from './PathPanel.tsx';
import { ProofCard, useProof } from './ProofCard.tsx';
import { Standing } from './Standing.tsx';
import { Steering } from './Steering.tsx';
import { SummaryPanel } from './SummaryPanel.tsx';

/** Browsers refuse an address that changes at every frame of a drag, so it follows when the reader rests. */
const REST_MS = 150;

/** Keeps the search going and the address true, for as long as the analysis is on show. */
function useFollowing(analysis: Analysis): void {
  const [path, isStopped] = [analysis.path.value, analysis.isStopped.value];
  useAnswer(isStopped || path, async (signal) => isStopped || path.extend(signal));
  useLayoutEffect(() => {
    const shown = route.peek();
    const write = (): unknown => route.peek() === shown && navigate(analysis.address, { replace: true });
    const timer = setTimeout(write, REST_MS);
    return (): void => clearTimeout(timer);
  }, [analysis.wanted.value]);
}

/** The level comes first, and a classic puzzle's rating when it is ready. `isWanted` is false while searches are stopped. */
function useDifficulty(
  start: Position,
  isUnique: boolean,
  isWanted: boolean,
): { title?: string; rating?: Rating; isRating: boolean } {
  const kind = kindName(start.variant);
  const level = useAnswer(isUnique, async (signal) =>
    isUnique ? searching(start, signal)((api) => api.level(start)) : undefined,
  );
  const known = useRef<Rating>(undefined);
  const isRating = isUnique && kind === undefined && known.current === undefined;
  useAnswer(isRating && isWanted, async (signal) => {
    if (isRating && isWanted) known.current = await jobWorker.run((api) => api.rating(start), signal);
  });
  const figure = known.current?.rating?.toFixed(1) ?? (isRating && isWanted ? 'rating…' : 'not rated');
  const title = kind === undefined ? level && `${level}, ${figure}` : gradeOf(start.variant, level);
  return { title: title && capitalised(title), rating: known.current, isRating };
}

function useObstacle(analysis: Analysis, verdict: Finding | undefined): Obstacle | undefined {
  const { start, end } = analysis.path.value;
  const isAccepted = useSignal(false);
  const fault = useFault(start, isAccepted.value ? undefined : verdict);
  const obstacle =
    mistakeAt(end.value, analysis.geometry) ??
    (verdict && fault && obstacleOf(fault, verdict, () => (isAccepted.value = true)));
  useEffect(() => obstacle && announce(`${obstacle.title}. ${obstacle.text}`), [obstacle?.text]);
  return obstacle;
}

export function AnalysisView({ analysis }: { analysis: Analysis }): JSX.Element {
  const { start } = analysis.path.value;
  const position = analysis.position.value;
  const verdict = useAnswer(start, (signal) => judging(start, signal));
  const { title, rating, isRating } = useDifficulty(start, verdict?.status === 'unique', !analysis.isStopped.value);
  const fault = useObstacle(analysis, verdict);
  const open = fault ? undefined : (panel.value ?? (isRoomy.value ? 'path' : undefined));
  const proof = useProof(analysis, open === 'proof');
  const scratch = useMemo(() => new Scratch(position), []);
  useMemo(() => scratch.show(position), [position]);
  useFollowing(analysis);
  usePlayable(start, (playable) => navigate(addressOf(playable), { replace: true }));
  useKeys((event) => analysisKey(analysis, scratch, proof, event));

  const { marker } = scratch;
  // Whoever is colouring wants the bare position, and a highlight takes the place of the pattern's cells.
  const walk = fault || marker.isOpen.value ? undefined : proof;
  const pattern = marker.highlight.value === undefined ? walk?.scene.value.newest : undefined;
  const list = (
    <>
      {(open === 'path' || (open === 'open' && isRoomy.value)) && <PathPanel analysis={analysis} />}
      {open === 'summary' && <SummaryPanel analysis={analysis} rating={rating} />}
      {open === 'options' && <OptionsPanel analysis={analysis} />}
    </>
  );
  return (
    <Game
      name="Analyse"
      class="analysis"
      status={
        <>
          <Standing
            analysis={analysis}
            title={
              title ??
              start.variant.about?.title ??
              (verdict && faultOf(verdict, analysis.geometry)?.title) ??
              'Analyse'
            }
            isRating={isRating}
          />
          {analysis.geometry.size > 9 && <ZoomButton controls={scratch} drawing={fault ?? pattern} />}
        </>
      }
      controls={
        marker.isOpen.value ? <ColourTray controls={scratch} /> : <Steering analysis={analysis} marker={marker} />
      }
      cards={
        <>
          {fault && (
            <Card
              title={fault.title}
              tone={fault.isSound ? undefined : 'problem'}
              actions={
                <button type="button" class="primary" onClick={fault.way.act}>
                  {fault.way.name}
                </button>
              }
            >
              <p>{fault.text}</p>
            </Card>
          )}
          {open === 'proof' && <ProofCard analysis={analysis} proof={proof} />}
          {isRoomy.value && list}
        </>
      }
    >
      <ScratchField scratch={scratch} walk={walk} drawing={fault ?? pattern} />
      {!isRoomy.value && list}
      {start.variant.about && <RulesText variant={start.variant} />}
    </Game>
  );
}
