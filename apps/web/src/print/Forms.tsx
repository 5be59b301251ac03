import { capitalised } from '@deduce/core';
import '../sudoku/dialogs/dialogs.css';
import type { JSX } from 'preact';
import { KindChoice } from '../sudoku/dialogs/KindChoice.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Switch } from '../ui/Switch.tsx';
import { choices, type Grade, gradesOf, gradesOffered, chosenKind, MAX_COUNT, PAPERS } from './choices.ts';
import { NumberField } from './NumberField.tsx';
import { AddPart, PartList } from './Parts.tsx';

const PAPER_OPTIONS = PAPERS.map((paper) => [paper, paper === '6x9' ? '6×9 in' : capitalised(paper)] as const);
const PER_PAGE_OPTIONS = ([0, 1, 2, 4, 6] as const).map((count) => [count, String(count || 'Best fit')] as const);

/** Which new puzzles to make. */
export function DealForm({ onOthers }: { onOthers: () => void }): JSX.Element {
  const chosen = choices.current.value;
  const [kind, grades] = [chosenKind(chosen), gradesOf(chosen)];
  function flip(grade: Grade): void {
    const others = grades.filter((each) => each !== grade);
    // The last one cannot go.
    choices.change({ grades: grades.includes(grade) && others.length > 0 ? others : [...others, grade] });
  }
  return (
    <>
      <PartList />
      <KindChoice kind={kind} onChange={({ size, rules }) => choices.change({ size, rules: [...rules] })} />
      <Segmented
        label="Levels"
        aside={<small>One or more</small>}
        options={gradesOffered(kind).map((grade) => [grade, capitalised(grade)])}
        value={grades}
        onChange={flip}
      />
      <div class="pair">
        <NumberField
          label={grades.length > 1 ? 'Puzzles at each level' : 'Puzzles'}
          value={chosen.count}
          min={1}
          max={MAX_COUNT}
          onChange={(count) => choices.change({ count })}
        />
        <button type="button" onClick={onOthers}>
          Make new ones
        </button>
      </div>
      <AddPart />
    </>
  );
}

/** How to set them on paper. */
export function LayoutForm(): JSX.Element {
  const { title, paper, perPage, solutions, largePrint, isBook } = choices.current.value;
  return (
    <>
      <label class="labelled">
        <span>Title</span>
        <input
          value={title}
          maxLength={120}
          onInput={({ currentTarget }) => choices.change({ title: currentTarget.value })}
        />
      </label>
      <Segmented label="Paper" options={PAPER_OPTIONS} value={paper} onChange={(to) => choices.change({ paper: to })} />
      <Segmented
        label="On a page"
        options={PER_PAGE_OPTIONS}
        value={perPage}
        onChange={(to) => choices.change({ perPage: to })}
      />
      <div class="stack settings">
        <Switch label="Solutions at the back" on={solutions} onChange={(on) => choices.change({ solutions: on })} />
        <Switch label="Large print" on={largePrint} onChange={(on) => choices.change({ largePrint: on })} />
        <Switch
          label="As a book"
          about="Title page, contents and rules, for both sides of the paper"
          on={isBook}
          onChange={(on) => choices.change({ isBook: on })}
        />
      </div>
    </>
  );
}
