import type { Choices } from '@deduce/worker';
import type { JSX } from 'preact';
import { announce } from '../../frame/messages.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import type { Analysis } from './analysis.ts';
import { choosing, Panel } from './Panel.tsx';
import { choicesIn } from './path.ts';
import { Row } from './Row.tsx';
import { strideOf } from './stride.ts';

function Offer({ analysis, technique, stages }: Choices & { analysis: Analysis }): JSX.Element {
  const taken = analysis.stride.value;
  const strides = stages.flatMap((stage) => strideOf(stage) ?? []);
  return (
    <details name="technique" onToggle={({ currentTarget: it }) => it.open && it.scrollIntoView({ block: 'nearest' })}>
      <summary>
        {technique.name} <span class="muted">{stages.length}</span>
      </summary>
      <ul class="rows">
        {strides.map(({ name, move, rating }, nth) => (
          <Row
            key={nth}
            rating={analysis.figure(rating)}
            isCurrent={technique.id === taken?.technique && move === taken.move}
            onClick={() => {
              analysis.take({ technique: technique.id, nth });
              announce(`Took ${name}. ${move}`);
            }}
          >
            {name !== technique.name && <b>{name}</b>} {move}
          </Row>
        ))}
      </ul>
    </details>
  );
}

/** Every step in the position on show. Choosing one makes it the path's. */
export function OptionsPanel({ analysis }: { analysis: Analysis }): JSX.Element {
  const [at, position] = [analysis.at.value, analysis.position.value];
  const choices = useAnswer(position, (signal) => choicesIn(position, signal));
  const isForced = analysis.stride.value?.technique === 'forcing-chain';
  return (
    <Panel title={`Options for step ${at + 1}`}>
      {choices === undefined && <progress aria-label="Looking for every step" />}
      {choices?.length === 0 && <p>{isForced ? 'Only forcing chains work here.' : 'No pattern gives a step here.'}</p>}
      <div class="offers">
        {choices?.map((each) => (
          <Offer key={each.technique.id} analysis={analysis} {...each} />
        ))}
      </div>
      {analysis.path.value.detourAt(at) && (
        <button type="button" onClick={choosing(() => analysis.take())}>
          Take the coach’s step again
        </button>
      )}
    </Panel>
  );
}
