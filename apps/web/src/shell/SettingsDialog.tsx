import type { JSX } from 'preact';
import { closeAppDialog } from '../frame/menu.ts';
import { changeSettings, type Settings, settings } from '../storage/settings.ts';
import { chooseClickMode, CLICK_MODES, clickMode } from '../sudoku/input/click-mode.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Switch } from '../ui/Switch.tsx';

const THEMES = [
  ['system', 'System'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

const CLICKS = {
  auto: { name: 'Auto', about: 'A tap cycles a cell in a classic 9x9 game, and selects it anywhere else.' },
  ...CLICK_MODES,
};

const CLICK_OPTIONS = (['auto', 'cycle', 'select', 'place'] as const).map((mode) => [mode, CLICKS[mode].name] as const);

type Flag = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

function Setting({ of, label, about }: { of: Flag; label: string; about?: string }): JSX.Element {
  return <Switch label={label} about={about} on={settings.value[of]} onChange={(on) => changeSettings({ [of]: on })} />;
}

export function SettingsDialog(): JSX.Element {
  const { theme } = settings.value;
  const clicks = clickMode('auto' as const);
  return (
    <Dialog title="Settings" onClose={closeAppDialog}>
      <Segmented label="Theme" options={THEMES} value={theme} onChange={(to) => changeSettings({ theme: to })} />
      <div class="stack">
        <Segmented label="Taps and clicks" options={CLICK_OPTIONS} value={clicks} onChange={chooseClickMode} />
        <small>{CLICKS[clicks].about}</small>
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
