import type { Size } from '@deduce/core/mastermind';
import type { JSX } from 'preact';
import { Peg } from './board/Pegs.tsx';
import { isInColours, nameOf } from './words.ts';

/** The numbers below `count`. Ten digits stand as on a keyboard, so that 1 to 9 are where Sudoku has them. */
export function keysBelow(count: number): number[] {
  return Array.from({ length: count }, (_, index) => (count === 10 ? (index + 1) % 10 : index));
}

interface KeypadProps {
  /** The keys are the pegs of a size of code, or else plain numbers. */
  of: Size | number[];
  onPress: (key: number) => void;
  isCrossed?: (key: number) => boolean;
}

/** Two rows of keys. */
export function Keypad({ of, onPress, isCrossed }: KeypadProps): JSX.Element {
  const [keys, size] = Array.isArray(of) ? [of] : [keysBelow(of.symbols), of];
  return (
    <div class="keypad code-keys" role="group" aria-label="Keypad" style={{ '--keys': Math.ceil(keys.length / 2) }}>
      {keys.map((key) => (
        <button
          key={key}
          type="button"
          aria-label={size && nameOf(key, size)}
          aria-description={isCrossed?.(key) === true ? 'crossed out' : undefined}
          aria-keyshortcuts={size && isInColours(size) ? String(key) : undefined}
          onClick={() => onPress(key)}
        >
          {size ? <Peg digit={key} size={size} isCrossed={isCrossed?.(key)} /> : key}
        </button>
      ))}
    </div>
  );
}
