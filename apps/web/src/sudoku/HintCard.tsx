import type { JSX } from 'preact';
import { attempt } from '../frame/messages.ts';
import { Card } from '../ui/Card.tsx';
import { applyHint, closeHint, hint, pressHint } from './hints.ts';

export function HintCard(): JSX.Element | null {
  if (hint.value === undefined) return null;
  const { stages, shown, move, isMistake, technique } = hint.value;
  const isWhole = shown === stages.length;
  return (
    <Card title={isMistake ? 'A mistake' : 'Hint'} tone={isMistake ? 'problem' : undefined} onClose={closeHint}>
      {/* The buttons come first, so that they stay under the finger as the text grows. */}
      <div class="row">
        {(move !== undefined || !isWhole) && (
          <button type="button" class="primary" onClick={isWhole ? applyHint : (): void => attempt(pressHint())}>
            {isWhole ? 'Apply' : 'Tell me more'}
          </button>
        )}
        {technique !== undefined && shown > 1 && <a href={`#/learn?t=${technique}`}>Learn this technique</a>}
      </div>
      {stages.map(
        ({ text }, index) =>
          index < shown &&
          (index > 0 || shown < 3) && (
            <p key={index} class={index < shown - 1 ? 'muted' : undefined}>
              {text}
            </p>
          ),
      )}
    </Card>
  );
}
