import type { JSX } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { closeDialog, controls } from '../play/game.ts';
import { RulesText } from '../rules/RulesText.tsx';

export function RulesDialog(): JSX.Element {
  return (
    <Dialog title="Rules" onClose={closeDialog}>
      <RulesText variant={controls.geometry.variant} />
    </Dialog>
  );
}
