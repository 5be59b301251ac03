import type { JSX } from 'preact';

/** The numbers below `count`. Ten digits stand as on a keyboard, so that 1 to 9 are where Sudoku has them. */
export function keysBelow(count: number): number[] {
  return Array.from({ length: count }, (_, index) => (count === 10 ? (index + 1) % 10 : index));
}

/** Two rows of numbers. */
export function Keypad({ keys, onPress }: { keys: number[]; onPress: (key: number) => void }): JSX.Element {
  return (
    <div class="keypad" role="group" aria-label="Keypad" style={{ '--columns': Math.ceil(keys.length / 2) }}>
      {keys.map((key) => (
        <button key={key} type="button" onClick={() => onPress(key)}>
          {key}
        </button>
      ))}
    </div>
  );
}
