import type { JSX } from 'preact';
import { closeAppDialog } from '../frame/menu.ts';
import { changeSettings, type Settings, settings } from '../storage/settings.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Switch } from '../ui/Switch.tsx';

const THEMES = [
  ['system', 'System'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

const CLICK_MODES = [
  ['cycle', 'Cycle'],
  ['select', 'Select'],
  ['place', 'Digit first'],
] as const;

const CLICK_WORDS = {
  cycle: 'Each tap on a cell moves it to its next digit.',
  select: 'A tap selects a cell, and the keypad fills it.',
  place: 'Pick a digit on the keypad, then tap its cells.',
};

type Flag = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

function Setting({ of, label, about }: { of: Flag; label: string; about?: string }): JSX.Element {
  return <Switch label={label} about={about} on={settings.value[of]} onChange={(on) => changeSettings({ [of]: on })} />;
}

export function SettingsDialog(): JSX.Element {
  const { theme, digitFirst, selectOnly } = settings.value;
  const clicks = digitFirst ? 'place' : selectOnly ? 'select' : 'cycle';
  return (
    <Dialog title="Settings" onClose={closeAppDialog}>
      <Segmented label="Theme" options={THEMES} value={theme} onChange={(to) => changeSettings({ theme: to })} />
      <div class="stack">
        <Segmented
          label="Taps and clicks"
          options={CLICK_MODES}
          value={clicks}
          onChange={(to) => changeSettings({ selectOnly: to === 'select', digitFirst: to === 'place' })}
        />
        <small>{CLICK_WORDS[clicks]}</small>
      </div>
      <div class="stack settings">
        <h3>Sudoku</h3>
        <Setting of="lightGivens" label="Light givens" about="Bold digits on a pale cell" />
        <Setting of="showMistakes" label="Show a wrong digit at once" about="Even when it clashes with nothing" />
        <Setting of="showTimer" label="Show the timer" />
      </div>
      <div class="stack settings">
        <h3>Mastermind</h3>
        <Setting of="colouredPegs" label="Coloured pegs" />
      </div>
    </Dialog>
  );
}
