import { isClassic, ruleWords, type Variant } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { lazy } from '../../frame/lazy.tsx';
import { announce, attempt } from '../../frame/messages.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { ToolButton } from '../../ui/ToolButton.tsx';
import { controls, dialog, session } from './game.ts';
import { Keypad, UndoRedo } from '../input/Keypad.tsx';
import { CLICK_MODES } from '../input/click-mode.ts';
import { ModeButton } from '../input/ModeButton.tsx';

const ColourTray = lazy(async () => (await import('../input/ColourTray.tsx')).ColourTray, Keys);
const RuleLine = lazy(async () => (await import('../rules/index.ts')).RuleLine);

/** A large board with plain rules needs the line's room more, and has the mode's button among its keys. */
function hasLine(variant: Variant): boolean {
  return variant.size <= 9 || variant.about !== undefined || ruleWords(variant).length > 0;
}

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
  return (
    <>
      <Keypad
        controls={controls}
        inert={isPaused}
        extra={hasLine(controls.geometry.variant) ? undefined : <ModeButton mode={controls.manner.clicks} />}
      />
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
        <ToolButton icon="hint" label="Hint" onClick={pressHint} />
      </div>
    </>
  );
}

/** The dock: a line with the rules and the click mode, and then the keys or the marker's tray. */
export function Tools(): JSX.Element {
  const { variant } = controls.geometry;
  const { clicks } = controls.manner;
  const isMarking = controls.marker.isOpen.value;
  const isPlain = isClassic(variant) && variant.about === undefined;
  return (
    <>
      {hasLine(variant) && (
        <div class="dock-line">
          {isPlain ? <p>{!isMarking && CLICK_MODES[clicks].about}</p> : <RuleLine variant={variant} />}
          <ModeButton mode={clicks} />
        </div>
      )}
      {isMarking ? <ColourTray controls={controls} inert={session.paused.value} /> : <Keys />}
    </>
  );
}
