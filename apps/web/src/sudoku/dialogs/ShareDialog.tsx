import { startPosition } from '@deduce/core/sudoku';
import { type FormatName, FORMATS, losses, makeLink, refusalOf, writePuzzles } from '@deduce/formats';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { baseUrl } from '../../frame/route.ts';
import { PictureButtons } from '../../print/PictureButtons.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
import { Switch } from '../../ui/Switch.tsx';
import { useAnswer } from '../../workers/useAnswer.ts';
import { searching } from '../open/searching.ts';
import { wholeGame } from '../open/whole.ts';
import { closeDialog, dialog, session } from '../play/game.ts';

const NAMES = (Object.keys(FORMATS) as FormatName[]).filter((name) => name !== 'link');

/** `the title and your placed digits and notes`. */
function lostText(lost: string[]): string {
  const own = lost.findIndex((phrase) => !phrase.startsWith('the '));
  return lost.map((phrase, index) => (index === own ? `your ${phrase}` : phrase)).join(' and ');
}

function printBoard(withProgress: boolean): void {
  if (!withProgress) return void (dialog.value = 'paper');
  closeDialog();
  // The dialog must have gone before the page is laid out for paper.
  setTimeout(() => print());
}

export function ShareDialog(): JSX.Element {
  const withProgress = useSignal(false);
  const format = useSignal<FormatName>('line');
  const position = withProgress.value ? wholeGame() : startPosition(wholeGame());
  const { keepsSolution } = FORMATS[format.value];
  const verdict = useAnswer(keepsSolution, async (signal) => {
    const puzzle = startPosition(wholeGame());
    return keepsSolution ? searching(puzzle, signal)((api) => api.judge(puzzle)) : undefined;
  });
  const solution = verdict?.status === 'unique' ? verdict.solution : undefined;
  const text = writePuzzles([position], format.value, { solve: () => solution });
  const { notes, corners } = session.state.value;
  const hasNotes = withProgress.value && [...notes, ...corners].some(Boolean);
  const lost = [...losses(position, format.value), ...(hasNotes ? ['notes'] : [])];
  const { hidden, solution: stated } = session.state.value.variant.about ?? {};
  const cover = hidden ? 'Not shown: it holds what the fog hides.' : stated && 'Not shown: it may hold the solution.';
  function setProgress(on: boolean): void {
    withProgress.value = on;
    if (on && refusalOf(position, 'pencilmarks') === undefined) format.value = 'pencilmarks';
  }
  return (
    <Dialog title="Share or print" onClose={closeDialog}>
      <Switch
        label="With my progress"
        about="Digits, notes and struck candidates"
        on={withProgress.value}
        onChange={setProgress}
      />
      <CopyField label="Link" action="Copy the link" text={makeLink(position, baseUrl())} cover={cover} />
      <select
        aria-label="Format"
        value={format.value}
        onChange={({ currentTarget }) => (format.value = currentTarget.value as FormatName)}
      >
        {NAMES.filter((name) => refusalOf(position, name) === undefined).map((name) => (
          <option key={name} value={name}>
            {FORMATS[name].description}
          </option>
        ))}
      </select>
      {lost.length > 0 && <p class="problem-text">This format leaves out {lostText(lost)}. The link keeps them.</p>}
      <CopyField
        label="Text"
        action="Copy the text"
        text={text}
        rows={cover ? 1 : Math.min(6, text.trim().split('\n').length)}
        cover={cover}
      />
      <div class="choices">
        <button type="button" onClick={() => download(`sudoku.${FORMATS[format.value].extension}`, text)}>
          Download
        </button>
        <button type="button" onClick={() => printBoard(withProgress.value)}>
          Print
        </button>
        <PictureButtons position={position} />
      </div>
    </Dialog>
  );
}
