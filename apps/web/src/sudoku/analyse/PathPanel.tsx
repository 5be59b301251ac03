import type { JSX } from 'preact';
import type { Analysis } from './analysis.ts';
import { Panel } from './Panel.tsx';
import { Row } from './Row.tsx';

export function PathPanel({ analysis }: { analysis: Analysis }): JSX.Element {
  const path = analysis.path.value;
  return (
    <Panel title="Solution path">
      <ol class="rows">
        {path.strides.value.map(({ name, move, rating }, at) => (
          <Row
            key={at}
            number={String(at + 1)}
            rating={analysis.figure(rating)}
            isCurrent={at === analysis.at.value}
            onClick={() => analysis.goTo(at)}
          >
            <b>{name}</b> {path.detourAt(at) && <em>your choice</em>} <small>{move}</small>
          </Row>
        ))}
      </ol>
      {path.end.value === undefined && <p class="muted">There is more to find.</p>}
    </Panel>
  );
}
