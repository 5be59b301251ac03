import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../../frame/messages.ts';
import { lineOf } from '../proof/lines.ts';
import { Walk } from '../proof/walk.ts';
import { WalkCard } from '../proof/WalkCard.tsx';
import type { Analysis } from './analysis.ts';
import { closePanel } from './Panel.tsx';

/** The last proof on show. It outlives the page, so that Back from a lesson finds the reader's place. */
let latest: { about: unknown; isOpen: boolean; walk: Walk } | undefined;

/** The proof of the step on show: line by line while it is open, and otherwise at a glance. */
export function useProof(analysis: Analysis, isOpen: boolean): Walk {
  const stride = analysis.stride.value;
  const { text } = analysis.ending;
  const about = stride ?? text;
  if (latest?.about !== about || latest.isOpen !== isOpen)
    latest = { about, isOpen, walk: new Walk(stride?.linesOf(isOpen) ?? [lineOf(text)]) };
  return latest.walk;
}

function finishOf(analysis: Analysis): { name: string; act: () => void } {
  if (analysis.stride.value !== undefined) return { name: 'Go on', act: () => analysis.step(1) };
  if (!analysis.canReveal) return { name: 'Done', act: closePanel };
  const reveal = (): void => {
    closePanel();
    analysis.take({ technique: 'reveal', nth: 0 });
  };
  return { name: 'Reveal a digit', act: reveal };
}

export function ProofCard({ analysis, proof }: { analysis: Analysis; proof: Walk }): JSX.Element {
  const stride = analysis.stride.value;
  const title = stride?.name ?? analysis.ending.name;
  useEffect(() => announce(`${title}. ${proof.scene.peek().newest.text}`), [proof]);
  return (
    <WalkCard
      label="Proof"
      title={title}
      aside={
        stride &&
        stride.technique !== 'reveal' && (
          <a class="button quiet" href={`#/learn?t=${stride.technique}`}>
            Learn
          </a>
        )
      }
      walk={proof}
      finish={finishOf(analysis)}
      onClose={closePanel}
    />
  );
}
