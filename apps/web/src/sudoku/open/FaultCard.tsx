import type { Position } from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../../frame/messages.ts';
import { Card } from '../../ui/Card.tsx';
import type { Drawing } from '../board/view.ts';
import { dialog, session } from '../play/game.ts';
import { useFault } from './useFault.ts';

interface FaultCardProps {
  puzzle: Position;
  verdict: Finding;
  /** Is told the cells to show on the board, and `undefined` when the card goes. */
  onDraw: (drawing: Drawing | undefined) => void;
  onClose: () => void;
}

/** What is wrong with a puzzle that has been opened. */
export function FaultCard({ puzzle, verdict, onDraw, onClose }: FaultCardProps): JSX.Element | undefined {
  const found = useFault(puzzle, verdict);
  // A player who has begun has read that the setter has more rules, and a reload must not cover the keys with it.
  const fault = found?.isSound === true && session.game.value.isUntouched !== true ? undefined : found;
  useEffect(() => {
    if (fault !== undefined) announce(`${fault.title}. ${fault.text}`);
    onDraw(fault?.isSound ? undefined : fault);
    return (): void => onDraw(undefined);
  }, [verdict, fault?.text]);
  return (
    fault && (
      <Card
        title={fault.title}
        tone={fault.isSound ? undefined : 'problem'}
        onClose={onClose}
        actions={
          <>
            {fault.isSound ? (
              <button type="button" class="quiet" onClick={() => (dialog.value = 'rules')}>
                Read the rules
              </button>
            ) : (
              <a class="button quiet" href="#/sudoku/edit?from=game">
                Edit it
              </a>
            )}
            <button type="button" class="primary" onClick={onClose}>
              {fault.isSound ? 'Play' : 'Play it anyway'}
            </button>
          </>
        }
      >
        <p>{fault.text}</p>
      </Card>
    )
  );
}
