import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { announce } from '../../frame/messages.ts';
import { navigate } from '../../frame/route.ts';
import { glanceOf, lineOf, proofOf } from '../proof/lines.ts';
import { Walk } from '../proof/walk.ts';
import { WalkCard } from '../proof/WalkCard.tsx';
import { addressOf } from './address.ts';
import type { Analysis } from './analysis.ts';
import { closePanel } from './Panel.tsx';

/** The proof of the step on show: line by line while it is open, and otherwise at a glance. */
export function useProof(analysis: Analysis, isOpen: boolean): Walk {
  const stride = analysis.stride.value;
  const { text } = analysis.ending;
  return useMemo(() => {
    if (stride === undefined) return new Walk([lineOf(text)]);
    return new Walk(isOpen ? proofOf(stride.step, stride.words) : [glanceOf(stride.step, stride.words)]);
  }, [stride ?? text, isOpen]);
}

function finishOf(analysis: Analysis): { name: string; act: () => void } {
  const { stride, revealed } = analysis;
  if (stride.value !== undefined) return { name: 'Go on', act: () => analysis.step(1) };
  if (revealed === undefined) return { name: 'Done', act: closePanel };
  const reveal = (): void => {
    closePanel();
    navigate(addressOf(revealed));
  };
  return { name: 'Reveal a digit', act: reveal };
}

export function ProofCard({ analysis, proof }: { analysis: Analysis; proof: Walk }): JSX.Element {
  const stride = analysis.stride.value;
  const title = stride?.words.name ?? analysis.ending.name;
  useEffect(() => announce(`${title}. ${proof.scene.peek().newest.text}`), [proof]);
  return (
    <WalkCard
      label="Proof"
      title={title}
      aside={
        stride && (
          <a class="button quiet" href={`#/learn?t=${stride.step.technique}`}>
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
