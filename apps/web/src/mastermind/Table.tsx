import { counted } from '@deduce/core';
import type { ComponentProps, JSX } from 'preact';
import { headingOf } from '../storage/origin.ts';
import { settings as preferences } from '../storage/settings.ts';
import { Game } from '../ui/Game.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Status } from '../ui/Status.tsx';
import { dialog, session } from './game.ts';
import { presetOf } from './kind.ts';

type TableProps = Pick<ComponentProps<typeof Game>, 'children' | 'controls' | 'cards'>;

/** The layout and the status row, which both ways of playing share. */
export function Table({ children, ...dock }: TableProps): JSX.Element {
  const { clues, settings, status, secret } = session.state.value;
  const name = presetOf(settings).replace('Custom', counted(settings.digits, 'digit'));
  const title = secret === null ? 'Break my code' : (headingOf(session.game.value) ?? name);
  return (
    <Game
      name="Mastermind"
      class={preferences.value.colouredPegs ? 'mastermind coloured' : 'mastermind'}
      status={
        <>
          <Status title={title} onNew={() => (dialog.value = 'new')}>
            Round {clues.length + (status === 'playing' ? 1 : 0)} of {settings.rounds}
          </Status>
          <IconButton icon="more" label="More" onClick={() => (dialog.value = 'more')} />
        </>
      }
      {...dock}
    >
      {children}
    </Game>
  );
}
