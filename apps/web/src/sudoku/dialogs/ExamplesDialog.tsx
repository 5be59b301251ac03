import { positionOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { closeDialog, showGame, startGame } from '../play/game.ts';
import { CLASSIC_EXAMPLES, type Example } from './examples.ts';
import { RULE_EXAMPLES } from './rule-examples.ts';

function open({ setup, level }: Example): void {
  startGame(positionOf(setup), { level, source: 'example' });
  showGame();
}

function Choices({ examples }: { examples: readonly Example[] }): JSX.Element {
  return (
    <div class="choices">
      {examples.map((example) => (
        <Choice key={example.name} name={example.name} about={example.about} onClick={() => open(example)} />
      ))}
    </div>
  );
}

export function ExamplesDialog(): JSX.Element {
  return (
    <Dialog title="Examples" onClose={closeDialog}>
      <Choices examples={CLASSIC_EXAMPLES} />
      <div class="stack">
        <h3>Setters’ rules</h3>
        <Choices examples={RULE_EXAMPLES} />
      </div>
    </Dialog>
  );
}
