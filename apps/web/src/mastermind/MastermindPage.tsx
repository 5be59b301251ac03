import './mastermind.css';
import './dialogs/dialogs.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { warn } from '../frame/messages.ts';
import { navigate, route } from '../frame/route.ts';
import { useClock } from '../storage/useClock.ts';
import { useSavedGameLink } from '../storage/useSavedGameLink.ts';
import { keyOf, useKeys } from '../ui/keyboard.ts';
import { Breaking } from './breaking/Breaking.tsx';
import { parseChallenge } from './challenge.ts';
import { HelpDialog } from './dialogs/HelpDialog.tsx';
import { MoreDialog } from './dialogs/MoreDialog.tsx';
import { NewGameDialog } from './dialogs/NewGameDialog.tsx';
import { ReviewDialog } from './dialogs/ReviewDialog.tsx';
import { closeDialog, dialog, openGame, session } from './game.ts';
import { Guessing } from './guessing/Guessing.tsx';

const DIALOGS = { new: NewGameDialog, more: MoreDialog, help: HelpDialog, review: ReviewDialog };

function openChallenge(token: string): void {
  const challenge = parseChallenge(token);
  if (!challenge.ok) warn(`The challenge link was not opened: ${challenge.error}.`);
  else openGame(challenge.value, { source: 'link' });
  navigate('#/mastermind', { replace: true });
}

export function MastermindPage(): JSX.Element {
  useSavedGameLink(session);
  const token = route.value.query.get('c');
  useLayoutEffect(() => {
    if (token !== null) openChallenge(token);
  }, [token]);
  const { secret, status } = session.state.value;
  useClock(session, status === 'playing');
  useLayoutEffect(() => closeDialog, [session.game.value.id]);
  useKeys((event) => keyOf(event).name === '?' && Boolean((dialog.value = 'help')));

  const Open = dialog.value && DIALOGS[dialog.value];
  return (
    <>
      {secret === null ? <Breaking /> : <Guessing />}
      {Open && <Open />}
    </>
  );
}
