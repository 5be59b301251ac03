import { counted } from '@deduce/core';
import type { JSX } from 'preact';
import { choices, chosenKind, gradesOf, MAX_PARTS, type PartChoices } from './choices.ts';

/** `12 puzzles: 6×6 killer, easy`. */
function summaryOf(part: PartChoices): string {
  const [{ size, rules }, grades] = [chosenKind(part), gradesOf(part)];
  return `${counted(grades.length * part.count, 'puzzle')}: ${[`${size}×${size}`, ...rules].join(' ')}, ${grades.join(', ')}`;
}

/** The parts of the booklet, once it has several. The form below edits the last. */
export function PartList(): JSX.Element | null {
  const { earlier, size, rules, grades, count } = choices.current.value;
  if (earlier.length === 0) return null;
  const parts = [...earlier, { size, rules, grades, count }];
  function remove(index: number): void {
    const left = parts.toSpliced(index, 1);
    choices.change({ ...left.at(-1), earlier: left.slice(0, -1) });
  }
  return (
    <ol class="parts" aria-label="Parts">
      {parts.map((part, index) => (
        <li key={index} aria-current={index === earlier.length}>
          <span>
            Part {index + 1} · {summaryOf(part)}
          </span>
          <button type="button" class="quiet" aria-label={`Remove part ${index + 1}`} onClick={() => remove(index)}>
            Remove
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Keeps the part in the form, and starts another like it. */
export function AddPart(): JSX.Element {
  const { earlier, size, rules, grades, count } = choices.current.value;
  return (
    <button
      type="button"
      class="quiet add-part"
      disabled={earlier.length + 1 >= MAX_PARTS}
      onClick={() => choices.change({ earlier: [...earlier, { size, rules, grades, count }] })}
    >
      Add another part
    </button>
  );
}
