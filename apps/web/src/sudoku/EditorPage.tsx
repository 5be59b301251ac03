import { cellName, clueCount, emptyGrid, type Grid, makeGrid, startPosition } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce, announcement } from '../frame/messages.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Card } from '../ui/Card.tsx';
import { useKeys } from '../ui/keyboard.ts';
import { Switch } from '../ui/Switch.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';
import { counted } from '../ui/words.ts';
import { jobWorker, scanWorker } from '../workers/client.ts';
import { useAnswer } from '../workers/useAnswer.ts';
import { Controls } from './controls.ts';
import { draft, replaceWith } from './draft.ts';
import { Field } from './Field.tsx';
import { session, showGame, startGame } from './game.ts';
import { Keypad, UndoRedo } from './Keypad.tsx';
import { boardKey } from './keys.ts';
import { faultOf } from './verdict.ts';

/** Below this many clues a puzzle is always ambiguous, and showing where would be noise. */
const FEWEST_CLUES = 17;

const controls = new Controls(draft);

function playDraft(grid: Grid): void {
  startGame(startPosition(grid));
  showGame();
}

export function EditorPage(): JSX.Element {
  useKeys((event) => boardKey(controls, event));
  const state = draft.state.value;
  const { grid } = state;
  const clues = clueCount(grid);
  const examined = useAnswer(makeGrid(grid), () => scanWorker.run((api) => api.examine(grid)));
  const isUnique = examined?.verdict.status === 'unique';
  const appraisal = useAnswer(isUnique && makeGrid(grid), async (signal) =>
    isUnique ? jobWorker.run((api) => api.appraise(grid), signal) : undefined,
  );
  const fault = examined && faultOf(examined.verdict);
  const isEarly = examined?.verdict.status === 'multiple' && clues < FEWEST_CLUES;
  const redundant = examined?.redundant ?? [];
  const title = examined === undefined ? 'Checking' : (fault?.title ?? 'One solution');
  useEffect(() => examined && announce(`${announcement.peek().split('. ')[0]}. ${title}.`), [examined]);

  const drawing = { cells: isEarly ? [] : (fault?.cells ?? redundant) };

  return (
    <div class="game">
      <div class="status">
        <h1 class="editor-title">Create a puzzle</h1>
        <span>{counted(clues, 'clue')}</span>
        <button type="button" class="primary" disabled={clues === 0} onClick={() => playDraft(grid)}>
          Play it
        </button>
      </div>
      <div class="field">
        <Field
          state={{ ...state, givens: grid }}
          controls={controls}
          showsCandidates={settings.value.autoScan}
          drawing={drawing}
        />
      </div>
      <div class="controls">
        <Keypad controls={controls} />
        <div class="tools">
          <UndoRedo controls={controls} />
          <ToolButton icon="close" label="Clear" onClick={() => controls.play(replaceWith(emptyGrid()), 'Cleared.')} />
          <ToolButton
            icon="again"
            label="From game"
            onClick={() => controls.play(replaceWith(session.state.value.givens))}
          />
        </div>
      </div>
      <div class="cards stack">
        <Card title={title} tone={isUnique ? 'success' : fault && !isEarly ? 'problem' : undefined}>
          {fault && <p>{isEarly ? `Enter the givens. One solution takes at least ${FEWEST_CLUES}.` : fault.text}</p>}
          {isUnique && (
            <p>
              {appraisal
                ? `Level: ${appraisal.level}, ${appraisal.rating === null ? 'beyond our techniques' : `rated ${appraisal.rating.toFixed(1)}`}.`
                : 'Rating it…'}
            </p>
          )}
          {isUnique && (
            <p>
              {redundant.length > 0
                ? `Any one of the outlined clues could go: ${redundant.map(cellName).join(', ')}.`
                : 'Every clue is needed.'}
            </p>
          )}
        </Card>
        <Switch label="AutoScan" on={settings.value.autoScan} onChange={(autoScan) => changeSettings({ autoScan })} />
      </div>
    </div>
  );
}
