import type { JSX } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { closeDialog, controls } from '../play/game.ts';
import { cageLines } from '../rules/RuleLine.tsx';
import { RulesText } from '../rules/RulesText.tsx';

export function RulesDialog(): JSX.Element {
  const cages = cageLines();
  return (
    <Dialog title="Rules" onClose={closeDialog}>
      <RulesText variant={controls.geometry.variant} />
      {cages.length > 0 && <p>{cages}</p>}
    </Dialog>
  );
}
