// What the editor says in its few words: under the board, and before a puzzle is shared.
import type { Geometry } from '@deduce/core/sudoku';
import { followedOf } from '../open/verdict.ts';
import { draft, layer } from './draft.ts';
import type { Findings } from './findings.ts';
import { instruction, usedTools } from './layers.ts';
import { pen } from './pen.ts';
import { regionDoubt } from './structure.ts';

type Line = Pick<Findings, 'text' | 'cells' | 'isProblem'>;

/** Findings, with what they leave out of account: doubtful regions, and a setter's rules that Deduce does not follow. */
export function qualified(findings: Findings, geometry: Geometry): Findings {
  const { title, text, detail, isProblem } = findings;
  const { unread, lacks } = geometry.variant.about ?? {};
  const doubt = regionDoubt(geometry);
  const noting = (note: string): Findings['detail'] => detail && { ...detail, notes: [note, ...detail.notes] };
  if (doubt) {
    const verdict = detail ? ` As it stands: ${title.toLowerCase()}.` : '';
    return { ...findings, ...doubt, text: doubt.text + verdict, isProblem: true, detail: noting(doubt.text + verdict) };
  }
  if ((unread ?? lacks) === undefined || detail === undefined) return findings;
  const note = `This goes by ${followedOf(geometry.variant)}, and not by the setter’s drawings or other rules.`;
  return { ...findings, text: isProblem ? text : note, detail: noting(note) };
}

/** What the mark in hand needs comes first, then the findings, and the way to begin until there are any. */
export function lineOf(findings: Findings): Line {
  const work = layer.value === 'marks' ? pen.work.value : undefined;
  const { typed } = pen.tool;
  if (work && typed && pen.awaitsValue) {
    const text = work.trace.typed
      ? `${work.trace.typed}… The ${typed.field} needs another figure.`
      : `Type its ${typed.field}.`;
    return { text, cells: [] };
  }
  // A mark that is still being tapped out is only unfinished.
  if (work?.lack)
    return {
      text: work.lack,
      cells: [],
      isProblem: work.untyped !== undefined || (!work.takes && work.trace.cells.length !== 1),
    };
  // A tool with no keypad has its instruction in the keypad's place.
  const hasOwnWords = layer.value === 'marks' && typed === undefined;
  const isBeginning =
    layer.value === 'regions'
      ? findings.detail !== undefined
      : layer.value === 'marks' && !hasOwnWords && !usedTools().includes(pen.type.value);
  if (isBeginning && !findings.isProblem) return { text: instruction(), cells: [] };
  return { ...findings, text: findings.text ?? (hasOwnWords ? '' : instruction()) };
}

/** Why a draft may not be ready to hand on. */
export function cautionOf({ title, text, solution, isProblem, detail }: Findings): string | undefined {
  const { unread, lacks } = draft.state.value.variant.about ?? {};
  if (isProblem) return `${title}. ${text}`;
  if (solution !== undefined || (unread ?? lacks) !== undefined) return undefined;
  return detail
    ? `By the rules that are drawn, it has ${title.toLowerCase()}.`
    : 'It is not known to have one solution.';
}
