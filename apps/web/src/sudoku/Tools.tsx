import type { JSX } from 'preact';
import { announce, attempt } from '../frame/messages.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { ToolButton } from '../ui/ToolButton.tsx';
import { ColourTray } from './ColourTray.tsx';
import { controls, dialog, session } from './game.ts';
import { guide } from './hint/guide.ts';
import { Keypad, UndoRedo } from './Keypad.tsx';

export function pressHint(): void {
  attempt(import('./hint/index.ts').then((hints) => hints.pressHint()));
}

export function toggleNotes(): void {
  controls.noteMode.value = !controls.noteMode.value;
  announce(`Note mode ${controls.noteMode.value ? 'on' : 'off'}.`);
}

/** The keypad and the row of tools. Hint is the last, where a card's Next will be. */
export function Tools(): JSX.Element {
  const { autoScan } = settings.value;
  const { marker } = controls;
  const isPaused = session.paused.value;
  const appliesHint = guide.value?.walk.isAtEnd === true && guide.value.search === undefined;
  if (marker.isOpen.value) return <ColourTray controls={controls} inert={isPaused} />;
  return (
    <>
      <Keypad controls={controls} inert={isPaused} />
      <div class="tools" inert={isPaused}>
        <UndoRedo controls={controls} />
        <ToolButton icon="pencil" label="Notes" pressed={controls.noteMode.value} onClick={toggleNotes} />
        <ToolButton
          icon="colour"
          label="Colour"
          roomy
          pressed={marker.highlight.value !== undefined}
          onClick={() => marker.toggle()}
        />
        <ToolButton
          icon="scan"
          label="AutoScan"
          on={autoScan}
          onClick={() => changeSettings({ autoScan: !autoScan })}
        />
        <ToolButton icon="more" label="More" onClick={() => (dialog.value = 'more')} />
        <ToolButton icon="hint" label="Hint" repeat={appliesHint ? undefined : 'next'} onClick={pressHint} />
      </div>
    </>
  );
}
