import { FILE_JOBS, type FileJob } from '@deduce/bench';
import { counted, grouped } from '@deduce/core';
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { attempt, warn } from '../frame/messages.ts';
import { FileButton } from '../ui/FileButton.tsx';
import { fileStep, type PuzzleFile, readPuzzleFile, type Step, workloadSteps } from './measuring.ts';
import { NAMES } from './names.ts';

const FAMILIES = Object.keys(NAMES);

const file = signal<PuzzleFile | undefined>(undefined);
const families = signal<readonly string[]>(FAMILIES);
const fileJobs = signal<readonly string[]>(['solve'] satisfies FileJob[]);

export const hasChoice = computed(() => (file.value === undefined ? families : fileJobs).value.length > 0);

export async function chosenSteps(cancel: AbortSignal): Promise<Step[]> {
  const puzzles = file.peek();
  if (puzzles === undefined) return workloadSteps(families.peek(), cancel);
  return FILE_JOBS.filter((job) => fileJobs.peek().includes(job)).map((job) => fileStep(puzzles, job));
}

async function choose(picked: File): Promise<void> {
  const read = await readPuzzleFile(picked);
  if (read.ok) file.value = read.value;
  else warn(`${picked.name} cannot be timed: ${read.error}.`);
}

function summaryOf({ name, positions, leftOut }: PuzzleFile): string {
  const rest = leftOut === 0 ? '' : `, and ${grouped(leftOut)} left out as unreadable or not classic`;
  return `${name}: ${counted(positions.length, 'puzzle')}${rest}`;
}

/** The choice of what the next run times. */
export function Workloads({ isLocked }: { isLocked: boolean }): JSX.Element {
  const [offered, chosen] = file.value === undefined ? [FAMILIES, families] : [FILE_JOBS, fileJobs];
  const isAll = chosen.value.length === offered.length;
  const flip = (id: string): void => {
    chosen.value = offered.filter((each) => chosen.value.includes(each) !== (each === id));
  };
  return (
    <fieldset class="stack workloads" disabled={isLocked}>
      <legend class="unseen">Workloads</legend>
      {file.value && <p>{summaryOf(file.value)}</p>}
      <div class="row">
        {offered.map((id) => (
          <label key={id} class="button">
            <input type="checkbox" checked={chosen.value.includes(id)} onChange={() => flip(id)} />
            {NAMES[id]}
          </label>
        ))}
      </div>
      <div class="row">
        <button type="button" onClick={() => (chosen.value = isAll ? [] : offered)}>
          {isAll ? 'Choose none' : 'Choose all'}
        </button>
        <FileButton label="Use my puzzles…" onFile={(picked) => attempt(choose(picked))} />
        {file.value && (
          <button type="button" onClick={() => (file.value = undefined)}>
            Use the built-in ones
          </button>
        )}
      </div>
    </fieldset>
  );
}
