import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface SegmentedProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, name: string, mark?: ComponentChildren])[];
  /** A list lets several be chosen, and `onChange` hears the one that was flipped. */
  value: Value | Value[];
  onChange: (value: Value) => void;
  /** The options that can be chosen now, if not all. */
  offered?: readonly Value[];
  /** Goes beside the label. */
  aside?: ComponentChildren;
}

/** A choice of one among a few, all in view. */
export function Segmented<Value>(props: SegmentedProps<Value>): JSX.Element {
  const { label, options, value, onChange, offered, aside } = props;
  const isList = Array.isArray(value);
  const id = useId();
  return (
    <div class="stack">
      <div class="titled">
        <h3 id={id}>{label}</h3>
        {aside}
      </div>
      <div class="segmented" role={isList ? 'group' : 'radiogroup'} aria-labelledby={id}>
        {options.map(([option, name, mark]) => (
          <label key={name}>
            <input
              type={isList ? 'checkbox' : 'radio'}
              name={id}
              checked={isList ? value.includes(option) : option === value}
              disabled={offered?.includes(option) === false}
              onChange={() => onChange(option)}
            />
            {name}
            {mark}
          </label>
        ))}
      </div>
    </div>
  );
}
