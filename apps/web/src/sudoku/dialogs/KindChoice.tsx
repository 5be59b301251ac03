import { levelsOf } from '@deduce/coach';
import { ruleWords, type Variant } from '@deduce/core/sudoku';
import { DEALT_RULES, DEALT_SIZES, type DealtRule, type Kind } from '@deduce/engine/sudoku';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Segmented } from '../../ui/Segmented.tsx';

const KINDS: [DealtRule | 'classic', string][] = [
  ['classic', 'Classic'],
  ['killer', 'Killer'],
  ['jigsaw', 'Jigsaw'],
  ['diagonal', 'X'],
  ['windoku', 'Windoku'],
];

const SIZES = DEALT_SIZES.map((size): [number, string] => [size, String(size)]);

function isDealt(kind: Kind): boolean {
  return levelsOf(kind).length > 0;
}

/** The kind of a puzzle, if such puzzles are dealt; otherwise classic. */
export function dealtKindOf(variant: Variant): Kind {
  const words = ruleWords(variant);
  const kind = { size: variant.size, rules: DEALT_RULES.filter((rule) => words.includes(rule)) };
  return kind.rules.length === words.length && isDealt(kind) ? kind : { size: 9, rules: [] };
}

/** Chooses rules and a size that go together. */
export function KindChoice({ kind, onChange }: { kind: Kind; onChange: (kind: Kind) => void }): JSX.Element {
  const isCombining = useSignal(kind.rules.length > 1);
  const chosen = kind.rules.length > 0 ? [...kind.rules] : ['classic' as const];

  function choose(pressed: DealtRule | 'classic'): void {
    const kept = isCombining.value && pressed !== 'classic' ? kind.rules : [];
    const rules = DEALT_RULES.filter((rule) => kept.includes(rule) !== (rule === pressed));
    onChange({ size: isDealt({ ...kind, rules }) ? kind.size : 9, rules });
  }

  function toggleCombining(): void {
    isCombining.value = !isCombining.value;
    if (!isCombining.value) choose(chosen[0]);
  }

  return (
    <>
      <Segmented
        label="Kind"
        options={KINDS}
        value={isCombining.value ? chosen : chosen[0]}
        onChange={choose}
        aside={
          <button type="button" class="quiet combine" onClick={toggleCombining}>
            {isCombining.value ? 'Choose just one' : 'Combine several'}
          </button>
        }
      />
      <Segmented
        label="Size"
        options={SIZES}
        value={kind.size}
        offered={DEALT_SIZES.filter((size) => isDealt({ ...kind, size }))}
        onChange={(size) => onChange({ ...kind, size })}
      />
    </>
  );
}
