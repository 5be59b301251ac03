import { capitalised } from '@deduce/core';
import type { Grid, Position } from '@deduce/core/sudoku';
import { FORMATS, refusalOf, writePuzzles } from '@deduce/formats';
import type { JSX } from 'preact';
import { baseUrl } from '../../frame/route.ts';
import { PictureButtons } from '../../print/PictureButtons.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { draft } from './draft.ts';
import { WORDS } from './rules.ts';

const FIELDS = {
  title: { label: 'Title', maxLength: 200 },
  author: { label: 'Author', maxLength: 200 },
  prose: { label: 'Rules in your words', maxLength: 5000 },
};

const SITES = [
  ['link', 'Deduce'],
  ['sudokupad', 'SudokuPad'],
  ['fpuzzles', 'f-puzzles'],
] as const;

function WordField({ field }: { field: (typeof WORDS)[number] }): JSX.Element {
  const { label, maxLength } = FIELDS[field];
  const input = {
    maxLength,
    value: draft.state.value.variant.about?.[field] ?? '',
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void =>
      draft.play({ type: 'words', field, text: currentTarget.value }),
  };
  return (
    <label class={`word-field ${field}`}>
      {label}
      {field === 'prose' ? <textarea rows={2} {...input} /> : <input {...input} />}
    </label>
  );
}

interface PublishProps {
  /** Absent for a draft that no puzzle can be. */
  puzzle?: Position;
  /** Its only solution, by which other sites judge a win. */
  solution?: Grid;
  /** What to know before the puzzle is handed on. */
  caution?: string;
  onClose: () => void;
}

/** The setter's words, and the puzzle as a link for each site and as a picture. */
export function PublishDialog({ puzzle, solution, caution, onClose }: PublishProps): JSX.Element {
  function linkFor(position: Position, [format, site]: (typeof SITES)[number]): JSX.Element {
    const refusal = refusalOf(position, format);
    const options = { baseUrl: baseUrl(), solve: (): Grid | undefined => solution };
    return (
      <div key={format} class="site">
        <h3 title={FORMATS[format].description}>{site}</h3>
        {refusal ? (
          <small>{capitalised(refusal.replace(`the format ${format}`, 'it'))}.</small>
        ) : (
          <CopyField
            label={`${site} link`}
            action={`Copy the ${site} link`}
            text={writePuzzles([position], format, options).trim()}
          />
        )}
      </div>
    );
  }
  return (
    <Dialog title="Name and share" onClose={onClose}>
      <div class="word-fields">
        {WORDS.map((field) => (
          <WordField key={field} field={field} />
        ))}
      </div>
      {caution && <p class="problem-text">{caution}</p>}
      {puzzle && (
        <div class="stack">
          {SITES.map((site) => linkFor(puzzle, site))}
          <div class="choices">
            <PictureButtons position={puzzle} />
          </div>
        </div>
      )}
    </Dialog>
  );
}
