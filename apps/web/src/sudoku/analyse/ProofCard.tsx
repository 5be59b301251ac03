import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { announce } from '../../frame/messages.ts';
import { glanceOf, lineOf, proofOf } from '../proof/lines.ts';
import { Walk } from '../proof/walk.ts';
import { WalkCard } from '../proof/WalkCard.tsx';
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
      finish={stride ? { name: 'Go on', act: () => analysis.step(1) } : { name: 'Done', act: closePanel }}
      onClose={closePanel}
    />
  );
}
