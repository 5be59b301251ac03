import type { TechniqueInfo } from '@deduce/coach';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { progressOf } from '../drill/progress.ts';
import { FAMILY_NAMES, familyOf } from './families.ts';

interface ContentsProps {
  techniques: readonly TechniqueInfo[];
  /** The lesson that the reader comes back from. */
  from?: string;
}

/** So that "xwing" finds the X-Wing. */
function plain(text: string): string {
  return text.toLowerCase().replace(/[\s-]/g, '');
}

/** Every technique by family, with the progress of its drills. */
export function Contents({ techniques, from }: ContentsProps): JSX.Element {
  const sought = useSignal('');
  const found = techniques.filter(({ id, name }) =>
    plain(`${name},${id},${familyOf(id)}`).includes(plain(sought.value)),
  );
  useLayoutEffect(() => document.querySelector<HTMLElement>(`.family [href="#/learn?t=${from}"]`)?.focus(), []);
  return (
    <div class="page learn">
      <div class="row">
        <h1 class="spacer">Learn</h1>
        <input
          type="search"
          aria-label="Find a technique"
          placeholder="Find a technique"
          value={sought.value}
          onInput={({ currentTarget }) => (sought.value = currentTarget.value)}
        />
      </div>
      <p class="muted">
        {found.length > 0 ? 'Examples and drills, the easiest first.' : 'No technique has that name.'}
      </p>
      {FAMILY_NAMES.map((family) => {
        const members = found.filter(({ id }) => familyOf(id) === family);
        return (
          members.length > 0 && (
            <section key={family} class="stack family">
              <h2>{family}</h2>
              <div class="choices">
                {members.map(({ id, name }) => (
                  <a key={id} class="button choice" href={`#/learn?t=${id}`}>
                    {name} {progressOf(id) && <small>{progressOf(id)}</small>}
                  </a>
                ))}
              </div>
            </section>
          )
        );
      })}
    </div>
  );
}
