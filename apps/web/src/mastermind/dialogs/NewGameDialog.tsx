import { capitalised, counted } from '@deduce/core';
import { checkSettings, LIMITS, type Settings } from '@deduce/core/mastermind';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TodayCard } from '../../daily/TodayCard.tsx';
import { attempt } from '../../frame/messages.ts';
import { today } from '../../storage/daily.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { scanWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { closeDialog, difficulty, openDailyCode, randomSetup, session, startGame } from '../game.ts';
import { mastermindKind, presetOf, PRESETS } from '../kind.ts';
import { challengeLink } from '../share.ts';
import { introduction } from '../words.ts';
import { SecretDialog } from './SecretDialog.tsx';

const ROLES = [
  ['player', 'I guess'],
  ['computer', 'Break my code'],
  ['friend', 'For a friend'],
] as const;

/** Why a game cannot be played, if it cannot. The computer breaks only the codes that it can scan. */
async function whyNot(settings: Settings, isBreaking: boolean): Promise<string | undefined> {
  const checked = checkSettings(settings);
  if (!checked.ok) return `${capitalised(checked.error)}.`;
  const scan = isBreaking ? await scanWorker.run((api) => api.scanCodes(settings, [])) : undefined;
  return scan?.ok === false ? `The computer cannot play: ${scan.error}.` : undefined;
}

function FriendDialog({ settings }: { settings: Settings }): JSX.Element {
  return (
    <SecretDialog title="A secret for a friend" size={settings}>
      {(secret) => (
        <>
          <p>Send this link. It hides the secret, and gives your friend {counted(settings.rounds, 'round')}.</p>
          <CopyField label="Challenge link" action="Copy the link" text={challengeLink({ settings, secret })} />
        </>
      )}
    </SecretDialog>
  );
}

export function NewGameDialog(): JSX.Element {
  const role = useSignal<(typeof ROLES)[number][0]>(session.state.value.secret === null ? 'computer' : 'player');
  const isSetting = useSignal(false);
  const chosen = useSignal(session.state.value.settings);
  const [settings, isBreaking] = [chosen.value, role.value === 'computer'];
  const isForFriend = role.value === 'friend';
  const change = (part: Partial<Settings>): void => void (chosen.value = { ...settings, ...part });
  const problem = useAnswer(JSON.stringify([settings, isBreaking]), () => whyNot(settings, isBreaking));

  async function play(): Promise<void> {
    if ((await whyNot(settings, isBreaking)) !== undefined) return;
    isSetting.value = isForFriend;
    if (isForFriend) return;
    closeDialog();
    startGame(isBreaking ? { settings, secret: null } : randomSetup(settings));
  }
  function playDaily(): void {
    closeDialog();
    openDailyCode(today());
  }

  if (isSetting.value) return <FriendDialog settings={settings} />;
  return (
    <Dialog title="New game" onClose={closeDialog}>
      <TodayCard kind={mastermindKind} title="Today’s code" onPlay={playDaily} onLeave={closeDialog} />
      <form
        class="new-code"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          attempt(play());
        }}
      >
        <Segmented label="Who guesses" options={ROLES} value={role.value} onChange={(to) => (role.value = to)} />
        <Segmented
          label="Game"
          options={PRESETS.map(({ name }) => [name, name] as const)}
          value={presetOf(settings)}
          onChange={(to) => change({ ...PRESETS.find(({ name }) => name === to)?.settings })}
        />
        <div class="custom">
          {(['digits', 'symbols', 'rounds'] as const).map((name) => (
            <label key={name}>
              {capitalised(name)}
              <input
                type="number"
                inputMode="numeric"
                min={LIMITS[name].least}
                max={LIMITS[name].most}
                value={Number.isNaN(settings[name]) ? '' : settings[name]}
                onInput={({ currentTarget }) => change({ [name]: currentTarget.valueAsNumber })}
              />
            </label>
          ))}
          <Switch label="Repeats" on={settings.repeats} onChange={(repeats) => change({ repeats })} />
          {role.value === 'player' && (
            <Switch label="Hard" on={difficulty.current.value.hard} onChange={(hard) => difficulty.change({ hard })} />
          )}
        </div>
        <div class="dialog-main to-play">
          {problem === undefined ? (
            <p class="muted">
              {isForFriend
                ? 'You choose the secret, and get a link to send.'
                : checkSettings(settings).ok && introduction({ settings, secret: isBreaking ? null : [] })}
              {role.value === 'player' && difficulty.current.value.hard && ' Each guess must fit the clues.'}
            </p>
          ) : (
            <p key={problem} role="alert" class="problem-text">
              {problem}
            </p>
          )}
          <button type="submit" class="primary" aria-disabled={problem !== undefined}>
            {isForFriend ? 'Choose the secret' : 'Play'}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
