import type { JSX } from 'preact';
import { lazy } from '../../frame/lazy.tsx';
import { announce, attempt } from '../../frame/messages.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { ToolButton } from '../../ui/ToolButton.tsx';
import { controls, dialog, session } from './game.ts';
import { guide } from '../hint/guide.ts';
import { Keypad, UndoRedo } from '../input/Keypad.tsx';

const ColourTray = lazy(async () => (await import('../input/ColourTray.tsx')).ColourTray, Keys);

export function pressHint(): void {
  attempt(import('../hint/index.ts').then((hints) => hints.pressHint()));
}

export function toggleNotes(): void {
  controls.noteMode.value = !controls.noteMode.value;
  announce(`Note mode ${controls.noteMode.value ? 'on' : 'off'}.`);
}

/** The keypad and the row of tools. Hint is the last, where a card's Next will be. */
function Keys(): JSX.Element {
  const { autoScan } = settings.value;
  const { marker } = controls;
  const isPaused = session.paused.value;
  const appliesHint = guide.value?.walk.isAtEnd === true && guide.value.search === undefined;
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

export function Tools(): JSX.Element {
  return controls.marker.isOpen.value ? <ColourTray controls={controls} inert={session.paused.value} /> : <Keys />;
}
