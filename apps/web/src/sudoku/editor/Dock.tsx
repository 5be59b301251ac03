import type { JSX } from 'preact';
import { announce, attempt } from '../../frame/messages.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { ToolButton } from '../../ui/ToolButton.tsx';
import { focusCell } from '../board/element.ts';
import { Keypad, UndoRedo } from '../input/Keypad.tsx';
import { cages } from './cages.ts';
import { layer } from './draft.ts';
import { givens } from './givens.ts';
import { CagePad, RegionPad } from './Pads.tsx';
import { pasteClipboard } from './paste.ts';
import { regions } from './regions.ts';

export const CONTROLS = { givens, regions, cages };

export const INSTRUCTIONS = {
  givens: 'Type the givens row by row, with 0 for a blank, or paste. Rules has other sizes and kinds.',
  regions: 'Drag over cells, then press their region’s number. Or pick a number, and paint.',
  cages: 'Drag over the cells of a cage, or tap them, then type its sum.',
};

export function workOn(next: typeof layer.value): void {
  const cursor = CONTROLS[layer.value].cursor.value;
  layer.value = next;
  CONTROLS[next].reset();
  CONTROLS[next].cursor.value = cursor;
  if (next === 'givens') givens.select(cursor);
  focusCell(cursor);
  announce(INSTRUCTIONS[next]);
}

/** The keypad and the tools of the layer that is being worked on. */
export function Dock({ onRules }: { onRules: () => void }): JSX.Element {
  const { autoScan } = settings.value;
  const controls = CONTROLS[layer.value];
  return (
    <>
      {controls === givens && <Keypad controls={givens} blank={{ icon: 'skip', label: 'Leave blank' }} />}
      {controls === regions && <RegionPad />}
      {controls === cages && <CagePad />}
      <div class="tools">
        <UndoRedo controls={controls} />
        <ToolButton icon="close" label="Clear" onClick={() => controls.clear()} />
        {controls === regions && <ToolButton icon="again" label="Boxes" onClick={() => regions.makeBoxes()} />}
        {controls === givens ? (
          <>
            <ToolButton
              icon="scan"
              label="AutoScan"
              on={autoScan}
              onClick={() => changeSettings({ autoScan: !autoScan })}
            />
            <ToolButton icon="paste" label="Paste" onClick={() => attempt(pasteClipboard())} />
            <ToolButton icon="grid" label="Rules" onClick={onRules} />
          </>
        ) : (
          <ToolButton icon="tick" label="Done" onClick={() => workOn('givens')} />
        )}
      </div>
    </>
  );
}
