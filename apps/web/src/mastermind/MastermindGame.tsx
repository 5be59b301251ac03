import { counted } from '@deduce/core';
import { hasGivenUp } from '@deduce/core/mastermind';
import type { ComponentProps, JSX } from 'preact';
import { DailyOffer } from '../daily/DailyOffer.tsx';
import { today } from '../storage/daily.ts';
import { headingOf } from '../storage/origin.ts';
import { Game } from '../ui/Game.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Status } from '../ui/Status.tsx';
import { dialog, difficulty, openDailyCode, session } from './game.ts';
import { presetOf } from './kind.ts';
import { unit } from './words.ts';

type MastermindGameProps = Pick<ComponentProps<typeof Game>, 'children' | 'controls' | 'cards'>;

/** The layout and the status row, which both ways of playing share. */
export function MastermindGame({ children, controls, cards }: MastermindGameProps): JSX.Element {
  const state = session.state.value;
  const { clues, settings, status, secret } = state;
  const game = session.game.value;
  const { toBeat } = game.extra;
  const name =
    game.source === 'link' ? 'Challenge' : presetOf(settings).replace('Custom', counted(settings.digits, unit()));
  const isHard = status === 'playing' ? difficulty.current.value.hard : state.isHard;
  const title = secret === null ? 'Break my code' : (headingOf(game) ?? name) + (isHard ? ', hard' : '');
  const round = clues.length + Number(status === 'playing' || hasGivenUp(state));
  return (
    <Game
      name="Mastermind"
      class="mastermind"
      status={
        <>
          <Status title={title} onNew={() => (dialog.value = 'new')}>
            Round {round} of {settings.rounds}
            {toBeat !== undefined && [', ', <b class="to-beat">{toBeat} to beat</b>]}
          </Status>
          <IconButton icon="more" label="More" onClick={() => (dialog.value = 'more')} />
        </>
      }
      controls={controls}
      cards={
        <>
          {session.isReturn.value && (
            <DailyOffer session={session} title="Today’s code" onPlay={() => openDailyCode(today())} />
          )}
          {cards}
        </>
      }
    >
      {children}
    </Game>
  );
}
