import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface SegmentedProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, name: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A choice of one among a few, all in view. */
export function Segmented<Value>({ label, options, value, onChange }: SegmentedProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="stack">
      <h3 id={id}>{label}</h3>
      <div class="segmented" role="radiogroup" aria-labelledby={id}>
        {options.map(([option, name]) => (
          <label key={name}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            {name}
          </label>
        ))}
      </div>
    </div>
  );
}
