import './mastermind.css';
import './dialogs/dialogs.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { addDays, isDay } from '../daily/days.ts';
import { warn } from '../frame/messages.ts';
import { navigate, route } from '../frame/route.ts';
import { today } from '../storage/daily.ts';
import { useClock } from '../storage/useClock.ts';
import { useSavedGameLink } from '../storage/useSavedGameLink.ts';
import { keyOf, useKeys } from '../ui/keyboard.ts';
import { Breaking } from './breaking/Breaking.tsx';
import { CheckDialog } from './breaking/CheckDialog.tsx';
import { parseChallenge } from './challenge.ts';
import { HelpDialog } from './dialogs/HelpDialog.tsx';
import { MoreDialog } from './dialogs/MoreDialog.tsx';
import { NewGameDialog } from './dialogs/NewGameDialog.tsx';
import { ReviewDialog } from './dialogs/ReviewDialog.tsx';
import { closeDialog, dialog, openDailyCode, openGame, session } from './game.ts';
import { Guessing } from './guessing/Guessing.tsx';

const DIALOGS = { new: NewGameDialog, more: MoreDialog, help: HelpDialog, review: ReviewDialog, check: CheckDialog };

/** Opens a friend's link. Their day may be ahead of the player's, by one. */
function openChallenge(query: URLSearchParams): void {
  const [token, date] = [query.get('c'), query.get('daily')];
  const toBeat = /^[1-9]\d?$/.test(query.get('beat') ?? '') ? Number(query.get('beat')) : undefined;
  const refuse = (reason: string): void => warn(`The challenge link was not opened: ${reason}.`);
  if (token !== null) {
    const challenge = parseChallenge(token);
    if (challenge.ok) openGame(challenge.value, { source: 'link' }, toBeat);
    else refuse(challenge.error);
  } else if (date === null) return;
  else if (!isDay(date)) refuse('its date is damaged');
  else if (date > addDays(today(), 1)) refuse('its day’s code is not out yet');
  else openDailyCode(date, toBeat);
  navigate('#/mastermind', { replace: true });
}

export function MastermindPage(): JSX.Element {
  useSavedGameLink(session);
  const { query } = route.value;
  useLayoutEffect(() => openChallenge(query), [query.toString()]);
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
