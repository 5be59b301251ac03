import type { Rating } from '@deduce/coach';
import { isClassic, ruleSentences } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { baseUrl } from '../../frame/route.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { scanWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import type { Analysis } from './analysis.ts';
import { Panel } from './Panel.tsx';
import { Row } from './Row.tsx';
import { REVEAL_NAME } from './stride.ts';

/** The puzzle's rating, and the techniques on this path: reveals, and then the hardest first. Each leads to its next use. */
export function SummaryPanel({ analysis, rating }: { analysis: Analysis; rating?: Rating }): JSX.Element {
  const strides = analysis.path.value.strides.value;
  const techniques = useAnswer('techniques', () => scanWorker.run((api) => api.techniques())) ?? [];
  const used = [...techniques, { id: 'reveal', name: REVEAL_NAME }]
    .map(({ id, name }) => ({ name, uses: strides.flatMap(({ technique }, at) => (technique === id ? [at] : [])) }))
    .filter(({ uses }) => uses.length > 0)
    .map(({ name, uses }) => ({ name, uses, peak: Math.max(...uses.map((at) => strides[at].rating)) }))
    .toReversed()
    .sort((a, b) => (b.peak || Infinity) - (a.peak || Infinity));
  const { variant } = analysis.geometry;
  const isRated = isClassic(variant);
  const figures = [
    ['Rating', rating?.rating],
    ['To the first digit', rating?.pearl],
    ['First step', rating?.diamond],
  ] as const;
  return (
    <Panel title="Summary">
      {isRated && (
        <Figures figures={figures.map(([name, figure]) => [name, figure?.toFixed(1) ?? '–'])} medal={false} />
      )}
      {ruleSentences(variant).map((sentence) => (
        <small key={sentence}>{sentence}</small>
      ))}
      <ul class="rows" aria-label="Techniques used">
        {used.map(({ name, uses, peak }) => (
          <Row
            key={name}
            number={`${uses.length}×`}
            rating={analysis.figure(peak)}
            onClick={() => analysis.goTo(uses.find((at) => at > analysis.at.value) ?? uses[0])}
          >
            <b>{name}</b>
          </Row>
        ))}
      </ul>
      {isRated && (
        <small>
          The rating is the puzzle’s, on the Sudoku Explainer scale. The path takes the steps that people use, so its
          peak may differ.
        </small>
      )}
      <CopyField label="Link to this step" action="Copy the link" text={baseUrl() + analysis.address} rows={1} />
    </Panel>
  );
}
