import type { Level } from '@deduce/coach';
import type { JSX } from 'preact';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { capitalised } from '../../ui/words.ts';
import { closeDialog } from '../game.ts';
import { LEVELS } from '../kind.ts';
import { openExample } from '../opening.ts';

const NEEDS: Record<Level, string> = {
  easy: 'One place for a digit',
  medium: 'One digit for a cell',
  hard: 'Pairs and locked digits',
  expert: 'Fish and wings',
  diabolical: 'Chains',
};

export function ExamplesDialog(): JSX.Element {
  return (
    <Dialog title="Examples" onClose={closeDialog}>
      <div class="choices">
        {LEVELS.map((level) => (
          <Choice key={level} name={capitalised(level)} about={NEEDS[level]} onClick={() => openExample(level)} />
        ))}
      </div>
    </Dialog>
  );
}
