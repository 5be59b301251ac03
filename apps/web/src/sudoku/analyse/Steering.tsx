import type { JSX } from 'preact';
import type { IconName } from '../../ui/Icon.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { isRoomy } from '../../ui/roomy.ts';
import { ToolButton } from '../../ui/ToolButton.tsx';
import type { Marker } from '../input/marker.ts';
import type { Analysis } from './analysis.ts';
import { Chart } from './Chart.tsx';
import { panel } from './Panel.tsx';

/** The dock: the chart, the step on show, and the tools. Proof is the last, where its Next will be. */
export function Steering({ analysis, marker }: { analysis: Analysis; marker: Marker }): JSX.Element {
  const stride = analysis.stride.value;
  const { name, text } = stride ? { name: stride.name, text: stride.move } : analysis.ending;
  const toolFor = (opens: typeof panel.value, icon: IconName, label: string): JSX.Element => (
    <ToolButton
      icon={icon}
      label={label}
      pressed={isRoomy.value ? (panel.value ?? 'path') === opens : undefined}
      onClick={() => (panel.value = opens)}
    />
  );
  return (
    <>
      <Chart analysis={analysis} />
      <div class="stride">
        <IconButton
          icon="back"
          label="Previous step"
          idle={analysis.at.value === 0}
          onClick={() => analysis.step(-1)}
        />
        <p>
          <b>
            {name} <span class="muted">{stride && analysis.figure(stride.rating)}</span>
          </b>{' '}
          <span>{text}</span>
        </p>
        <IconButton
          icon="forward"
          label="Next step"
          idle={!stride && !analysis.canReveal}
          onClick={() => (analysis.canReveal ? (panel.value = 'proof') : analysis.step(1))}
        />
      </div>
      <div class="tools">
        {toolFor('summary', 'chart', 'Summary')}
        {toolFor('path', 'list', 'Path')}
        {toolFor('options', 'fork', 'Options')}
        <ToolButton
          icon="colour"
          label="Colour"
          pressed={marker.highlight.value !== undefined}
          onClick={() => marker.toggle()}
        />
        <ToolButton icon="play" label="Play" onClick={() => analysis.play()} />
        {toolFor('proof', 'hint', 'Proof')}
      </div>
    </>
  );
}
