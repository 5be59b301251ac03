import './figures.css';
import type { JSX } from 'preact';
import { Icon } from './Icon.tsx';

/** A finished game in a few figures, each a name and a value, under a medal where its card has the room. */
export function Figures({ figures, medal }: { figures: string[][]; medal: boolean }): JSX.Element {
  return (
    <>
      {medal && (
        <div class="medal">
          <Icon name="tick" />
        </div>
      )}
      <dl class="figures">
        {figures.map(([name, figure], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
