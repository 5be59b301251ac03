import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** A whole number, which takes effect as it is typed. What is out of range counts as the nearest that is not. */
export function NumberField({ label, value, min, max, onChange }: NumberFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="labelled">
      <span>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        min={min}
        max={max}
        value={typed ?? value}
        onInput={({ currentTarget: { value: text, valueAsNumber: number } }) => {
          setTyped(text);
          if (!Number.isNaN(number)) onChange(Math.max(min, Math.min(max, Math.round(number))));
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
