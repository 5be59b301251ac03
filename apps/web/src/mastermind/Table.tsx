import { signal } from '@preact/signals';
import type { ComponentProps, JSX } from 'preact';
import { settings as preferences } from '../storage/settings.ts';
import { Game } from '../ui/Game.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Status } from '../ui/Status.tsx';
import { session } from './game.ts';
import { presetOf } from './kind.ts';

/** What is open over the game. */
export const dialog = signal<'new' | 'help'>();

type TableProps = Pick<ComponentProps<typeof Game>, 'children' | 'controls' | 'cards'>;

/** The game's layout and status row, which every way of playing shares. */
export function Table({ children, ...dock }: TableProps): JSX.Element {
  const { clues, settings, status } = session.state.value;
  const title = session.game.value.daily === undefined ? presetOf(settings) : 'Daily code';
  return (
    <Game
      name="Mastermind"
      class={`mastermind ${preferences.value.colouredPegs ? 'coloured' : ''}`}
      status={
        <>
          <Status title={title} onNew={() => (dialog.value = 'new')}>
            Round {clues.length + (status === 'playing' ? 1 : 0)} of {settings.rounds}
          </Status>
          <IconButton icon="help" label="Help" onClick={() => (dialog.value = 'help')} />
        </>
      }
      {...dock}
    >
      <div class="table" style={{ '--digits': settings.digits }}>
        {children}
      </div>
    </Game>
  );
}
