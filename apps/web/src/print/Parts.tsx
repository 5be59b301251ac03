import { counted } from '@deduce/core';
import type { JSX } from 'preact';
import { choices, chosenKind, gradesOf, MAX_PARTS, type PartChoices, partsOf } from './choices.ts';

/** `12 puzzles: 6×6 killer, easy`. */
function summaryOf(part: PartChoices): string {
  const [{ size, rules }, grades] = [chosenKind(part), gradesOf(part)];
  return `${counted(grades.length * part.count, 'puzzle')}: ${[`${size}×${size}`, ...rules].join(' ')}, ${grades.join(', ')}`;
}

/** The parts of the booklet, once it has several. The form below edits the last. */
export function PartList(): JSX.Element | null {
  const parts = partsOf(choices.current.value);
  if (parts.length === 1) return null;
  function remove(index: number): void {
    const left = parts.toSpliced(index, 1);
    choices.change({ ...left.at(-1), earlier: left.slice(0, -1) });
  }
  return (
    <ol class="parts" aria-label="Parts">
      {parts.map((part, index) => (
        <li key={index} aria-current={index === parts.length - 1}>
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
  const parts = partsOf(choices.current.value);
  return (
    <button
      type="button"
      class="quiet add-part"
      disabled={parts.length >= MAX_PARTS}
      onClick={() => choices.change({ earlier: parts })}
    >
      Add another part
    </button>
  );
}
