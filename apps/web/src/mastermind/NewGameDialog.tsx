import { checkSettings, LIMITS, type Settings } from '@deduce/core/mastermind';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { baseUrl, navigate } from '../frame/route.ts';
import { today } from '../storage/daily.ts';
import { Choice } from '../ui/Choice.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Switch } from '../ui/Switch.tsx';
import { capitalised } from '../ui/words.ts';
import { makeChallenge } from './challenge.ts';
import { openDailyCode, randomSetup, session, startGame } from './game.ts';
import { PRESETS } from './kind.ts';

export function NewGameDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { settings, secret } = session.state.value;
  const isBreaking = useSignal(secret === null);
  const custom = useSignal(settings);
  const checked = checkSettings(custom.value);
  const challenge = useMemo(() => secret && `${baseUrl()}#/mastermind?c=${makeChallenge(settings, secret)}`, [secret]);

  function leave(): void {
    onClose();
    navigate('#/mastermind');
  }
  function start(chosen: Settings): void {
    startGame(isBreaking.value ? { settings: chosen, secret: null } : randomSetup(chosen));
    leave();
  }
  function startDaily(): void {
    openDailyCode(today());
    leave();
  }

  return (
    <Dialog title="New game" onClose={onClose}>
      <Switch
        label="Break my code"
        about="You think of the secret, and score the computer's guesses"
        on={isBreaking.value}
        onChange={(on) => (isBreaking.value = on)}
      />
      <div class="choices">
        {PRESETS.map((preset) => (
          <Choice key={preset.name} name={preset.name} about={preset.about} onClick={() => start(preset.settings)} />
        ))}
        {!isBreaking.value && <Choice name="Daily code" about="The same for everyone" onClick={startDaily} />}
      </div>
      <div class="stack">
        <h3>Custom</h3>
        <div class="custom">
          {(['digits', 'symbols', 'rounds'] as const).map((name) => (
            <label key={name}>
              {capitalised(name)}
              <input
                type="number"
                min={LIMITS[name].least}
                max={LIMITS[name].most}
                defaultValue={settings[name]}
                onInput={({ currentTarget }) =>
                  (custom.value = { ...custom.value, [name]: currentTarget.valueAsNumber })
                }
              />
            </label>
          ))}
        </div>
        {!checked.ok && (
          <p role="alert" class="problem-text">
            {capitalised(checked.error)}.
          </p>
        )}
        <div class="titled">
          <Switch
            label="Repeats"
            on={custom.value.repeats}
            onChange={(repeats) => (custom.value = { ...custom.value, repeats })}
          />
          <button type="button" disabled={!checked.ok} onClick={() => start(custom.value)}>
            Start a custom game
          </button>
        </div>
      </div>
      {challenge && (
        <div class="stack">
          <h3>Challenge a friend with this game's code</h3>
          <CopyField label="Challenge link" action="Copy the link" text={challenge} />
        </div>
      )}
    </Dialog>
  );
}
