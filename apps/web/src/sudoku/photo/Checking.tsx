import { counted } from '@deduce/core';
import { BLANK, CLASSIC, CLASSIC_GEOMETRY, clueCount, makeGrid, startPosition, sudokuRules } from '@deduce/core/sudoku';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { announce } from '../../frame/messages.ts';
import { navigate } from '../../frame/route.ts';
import { Game } from '../../ui/Game.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { keyOf, useKeys } from '../../ui/keyboard.ts';
import { Status } from '../../ui/Status.tsx';
import { ToolButton } from '../../ui/ToolButton.tsx';
import { scanWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { addressOf } from '../analyse/address.ts';
import { Board } from '../board/Board.tsx';
import { cellOf, focusCell } from '../board/element.ts';
import { viewOf } from '../board/view.ts';
import { cellAfterKey } from '../board/arrows.ts';
import { faultOf } from '../open/verdict.ts';
import { startGame } from '../play/game.ts';
import { Corrections } from './corrections.ts';
import { forgetPhoto } from './photo.ts';
import { Pixels } from './Pixels.tsx';
import type { Photo } from './worker.ts';

const geometry = CLASSIC_GEOMETRY;

interface CheckingProps {
  found: NonNullable<Photo['found']>;
  onCorners: () => void;
  /** Shown in its place for now. The corrections wait meanwhile. */
  instead: JSX.Element | false;
}

/** Returns whether the key was used. */
function correctionKey(corrections: Corrections, event: KeyboardEvent): boolean {
  const { name, digit } = keyOf(event);
  const to = cellAfterKey(geometry, corrections.cursor.value, name);
  if (to !== undefined) corrections.select(to);
  else if (digit !== undefined || name === 'backspace' || name === 'delete') corrections.settle(digit ?? BLANK);
  else if (name === 'enter' || name === ' ') corrections.settle();
  else if (name === 'ctrl+z') corrections.undo();
  else return false;
  if (corrections.selected.value !== undefined && (to ?? cellOf(event.target)) !== undefined)
    focusCell(corrections.cursor.value);
  return true;
}

/** The digits that were read, beside the straightened picture. */
export function Checking({ found, onCorners, instead }: CheckingProps): JSX.Element {
  const corrections = useMemo(() => new Corrections(found), [found]);
  const isComparing = useSignal(false);
  const { givens, unsure } = corrections.draft.value;
  const selected = corrections.selected.value;
  const puzzle = startPosition({ variant: CLASSIC, givens });
  const verdict = useAnswer(givens, () => scanWorker.run((api) => api.judge(puzzle)));
  const standing = verdict && (faultOf(verdict, geometry)?.title ?? 'One solution');
  const title = unsure.length > 0 ? `${counted(unsure.length, 'cell')} to check` : (standing ?? 'Checking');
  const cells = viewOf(sudokuRules.start(makeGrid(givens)), {
    selected: selected === undefined ? [] : [selected],
    drawing: {},
  }).map((view, cell) =>
    unsure.includes(cell) ? { ...view, name: `${view.name}, unsure`, look: `${view.look} unsure` } : view,
  );
  useKeys((event) => !instead && correctionKey(corrections, event));
  useEffect(() => {
    if (verdict) announce([title, ...(selected === undefined ? [] : [cells[selected].name])].join('. '));
  }, [verdict]);
  if (instead) return instead;

  const spot =
    selected === undefined
      ? undefined
      : { '--row': `${geometry.rowOf(selected)}`, '--column': `${geometry.columnOf(selected)}` };
  const isIdle = selected === undefined;
  return (
    <Game
      name="From a photo"
      class="checking"
      status={
        <>
          <Status title={title}>
            {counted(clueCount(givens), 'clue')} · {unsure.length > 0 ? standing : 'Tap a cell to correct it'}
          </Status>
          <button
            type="button"
            class="primary"
            onClick={() => {
              startGame(puzzle, { source: 'file' });
              navigate('#/sudoku', { replace: true });
            }}
          >
            Play
          </button>
        </>
      }
      controls={
        <>
          <div class="beside">
            <div class={isIdle ? 'straightened' : 'straightened aimed'} style={spot}>
              <div>
                <Pixels image={found.straightened} label="The straightened picture" />
              </div>
            </div>
            <div class="keypad" role="group" aria-label="Keypad" inert={isIdle}>
              {geometry.digits.map((digit) => (
                <button key={digit} type="button" onClick={() => corrections.settle(digit)}>
                  {digit}
                </button>
              ))}
              <button type="button" aria-label="Erase" onClick={() => corrections.settle(BLANK)}>
                <Icon name="erase" />
              </button>
              <button type="button" class="right" onClick={() => corrections.settle()}>
                It’s right
              </button>
            </div>
          </div>
          <div class="tools">
            <ToolButton
              icon="undo"
              label="Undo"
              idle={corrections.drafts.value.length === 1}
              onClick={() => corrections.undo()}
            />
            <ToolButton
              icon="zoom"
              label="Compare"
              pressed={isComparing.value}
              onClick={() => (isComparing.value = !isComparing.value)}
            />
            <ToolButton icon="scan" label="Corners" onClick={onCorners} />
            <ToolButton icon="again" label="Retake" onClick={forgetPhoto} />
            <ToolButton icon="chart" label="Analyse" onClick={() => navigate(addressOf(puzzle), { replace: true })} />
          </div>
        </>
      }
    >
      <div class={isComparing.value ? 'comparing' : undefined}>
        <Board
          geometry={geometry}
          cells={cells}
          cursor={corrections.cursor.value}
          onFocus={(cell) => corrections.select(cell)}
          input={corrections}
        >
          {isComparing.value && <Pixels image={found.straightened} label="The picture, under the digits" />}
        </Board>
      </div>
    </Game>
  );
}
