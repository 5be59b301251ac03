import { levelsOf } from '@deduce/coach';
import { ruleWords, type Variant } from '@deduce/core/sudoku';
import {
  DEALT_RULES,
  DEALT_SIZES,
  type DealtRule,
  type Kind,
  PAIRED_RULES,
  pairedRulesOf,
} from '@deduce/engine/sudoku';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Segmented } from '../../ui/Segmented.tsx';

type Pressed = DealtRule | 'classic' | 'more';

const KINDS: [Pressed, string][] = [
  ['classic', 'Classic'],
  ['killer', 'Killer'],
  ['jigsaw', 'Jigsaw'],
  ['diagonal', 'X'],
  ['windoku', 'Windoku'],
  ['more', 'More'],
];

/** These go together only in pairs, and with none of the above. */
const MORE_KINDS: [DealtRule, string][] = [
  ['thermometer', 'Thermo'],
  ['arrow', 'Arrow'],
  ['kropki', 'Kropki'],
  ['xv', 'XV'],
  ['whispers', 'Whispers'],
  ['renban', 'Renban'],
  ['sandwich', 'Sandwich'],
  ['anti-knight', 'Anti-knight'],
];

const SIZES = DEALT_SIZES.map((size): [number, string] => [size, String(size)]);

function isDealt(kind: Kind): boolean {
  return levelsOf(kind).length > 0;
}

/** The kind of a puzzle, if such puzzles are dealt; otherwise classic. */
export function dealtKindOf(variant: Variant): Kind {
  const words = [...new Set(ruleWords(variant).map((word) => word.replace(/^(?:white|black)-dot$/u, 'kropki')))];
  const kind = { size: variant.size, rules: DEALT_RULES.filter((rule) => words.includes(rule)) };
  return kind.rules.length === words.length && isDealt(kind) ? kind : { size: 9, rules: [] };
}

/** Chooses rules and a size that go together. */
export function KindChoice({ kind, onChange }: { kind: Kind; onChange: (kind: Kind) => void }): JSX.Element {
  const isCombining = useSignal(kind.rules.length > 1);
  const paired = pairedRulesOf(kind);
  const chosen: Pressed[] = paired.length > 0 ? ['more'] : kind.rules.length > 0 ? [...kind.rules] : ['classic'];

  function change(rules: readonly DealtRule[]): void {
    onChange({ size: isDealt({ ...kind, rules }) ? kind.size : 9, rules });
  }

  function flip(pressed: DealtRule, others: readonly DealtRule[]): void {
    const kept = isCombining.value ? others : [];
    change(DEALT_RULES.filter((rule) => kept.includes(rule) !== (rule === pressed)));
  }

  function choose(pressed: Pressed): void {
    if (pressed === 'classic') change([]);
    else if (pressed === 'more') change(paired.length > 0 ? [] : [PAIRED_RULES[0]]);
    else flip(pressed, paired.length > 0 ? [] : kind.rules);
  }

  function toggleCombining(): void {
    isCombining.value = !isCombining.value;
    if (!isCombining.value) change(kind.rules.slice(0, 1));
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
      {paired.length > 0 && (
        <div class="more-kinds">
          <Segmented
            label={isCombining.value ? 'One or two of these' : 'One of these'}
            options={MORE_KINDS}
            value={isCombining.value ? paired : paired[0]}
            offered={paired.length > 1 ? paired : undefined}
            // The last one cannot go, or these would vanish under the finger.
            onChange={(pressed) => (paired.join() === pressed ? change(paired) : flip(pressed, paired))}
          />
        </div>
      )}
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
