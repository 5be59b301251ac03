import { isClassic, ruleWords, type Variant } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { lazy } from '../../frame/lazy.tsx';
import { changeSettings, settings } from '../../storage/settings.ts';
import { ToolButton } from '../../ui/ToolButton.tsx';
import { pressHint, toggleNotes } from './actions.ts';
import { controls, dialog, session } from './game.ts';
import { Keypad, UndoRedo } from '../input/Keypad.tsx';
import { CLICK_MODES } from '../input/click-mode.ts';
import { ModeButton } from '../input/ModeButton.tsx';
import { OrSum } from './OrSum.tsx';

const ColourTray = lazy(async () => (await import('../input/ColourTray.tsx')).ColourTray, Keys);
const NoteBar = lazy(async () => (await import('../input/NoteBar.tsx')).NoteBar);
const RuleLine = lazy(async () => (await import('../rules/index.ts')).RuleLine);

/** A large board with plain rules needs the line's room more, and has the mode's button among its keys. */
export function hasLine(variant: Variant): boolean {
  return variant.size <= 9 || variant.about !== undefined || ruleWords(variant).length > 0;
}

/** Whether the keys write notes. A tap then does not cycle, so the styles of note take the place of its mode. */
function isNoting(): boolean {
  return controls.noteMode.value && !settings.value.autoScan && !controls.marker.isOpen.value;
}

/** The keypad and the row of tools. Hint is the last, where a card's Next will be. */
function Keys(): JSX.Element {
  const { autoScan } = settings.value;
  const { marker } = controls;
  const isPaused = session.paused.value;
  const extra = isNoting() ? <NoteBar room="key" /> : <ModeButton mode={controls.manner.clicks} />;
  return (
    <>
      <Keypad controls={controls} inert={isPaused} extra={hasLine(controls.geometry.variant) ? undefined : extra} />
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

/** What the keys or a tap do now. */
function instruction(): string {
  if (controls.marker.isOpen.value) return 'A digit lights its cells. A swatch colours the selection.';
  return controls.noteMode.value ? 'A digit strikes that candidate out.' : CLICK_MODES[controls.manner.clicks].about;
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
          {!isPlain && <RuleLine variant={variant} />}
          {isPlain && !isNoting() && (
            <p>
              <OrSum>{session.game.value.isOver !== true && instruction()}</OrSum>
            </p>
          )}
          {isNoting() ? <NoteBar room={isPlain ? 'line' : 'half'} /> : <ModeButton mode={clicks} />}
        </div>
      )}
      {isMarking ? <ColourTray controls={controls} inert={session.paused.value} /> : <Keys />}
    </>
  );
}
