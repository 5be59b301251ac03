import {
  type Cell,
  type Geometry,
  isJigsaw,
  mayHaveMoreRules,
  ruleNames,
  type Square,
  type Variant,
} from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';
import type { Suspect } from '@deduce/worker';

const MAX_NAMED = 6;
const ALTERNATIVES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const FOG_RULE = 'Right digits lift the fog. AutoScan and hints ignore a cage or line that is partly in fog.';

export interface Fault {
  title: string;
  text: string;
  cells: Cell[];
  /** Nothing is known to be wrong: the puzzle only has more rules than Deduce follows. */
  isSound?: boolean;
}

/** The first few cells by name. */
export function named(cells: Cell[], { cellName }: Square): string {
  const more = cells.length > MAX_NAMED ? ` and ${cells.length - MAX_NAMED} more` : '';
  return cells.slice(0, MAX_NAMED).map(cellName).join(', ') + more;
}

function suspicion(suspects: Suspect[], geometry: Geometry): string {
  if (suspects.length === 0) {
    const rule = isJigsaw(geometry.variant) ? ', or a region is' : '';
    return `No one clue is to blame: several are wrong${rule}.`;
  }
  const [likely, others] = [true, false].map((leavesOne) =>
    suspects.filter((each) => each.leavesOne === leavesOne).map(({ name }) => name),
  );
  const lists = [
    likely.length > 0 && `${ALTERNATIVES.format(likely)} (one solution without it)`,
    others.length > 0 && ALTERNATIVES.format(others),
  ];
  return `The wrong clue may be ${lists.filter(Boolean).join(', or else ')}.`;
}

/** `the usual rules, plus killer and arrow`. */
export function followedOf(variant: Variant): string {
  const names = new Intl.ListFormat('en-GB').format(ruleNames(variant));
  return `the usual rules${names && `, plus ${names}`}`;
}

function noticeOf(variant: Variant): Pick<Fault, 'title' | 'text'> {
  const { hidden, solution } = variant.about ?? {};
  if (hidden) return { title: 'Fog of war', text: FOG_RULE };
  const win = solution ? 'The setter’s solution judges the win.' : 'The others are yours to check.';
  return { title: 'The setter has more rules', text: `AutoScan and hints follow only ${followedOf(variant)}. ${win}` };
}

/** What is wrong with a puzzle that is not known to be unique, and the cells that show it. */
export function faultOf(finding: Finding, geometry: Geometry, suspects?: Suspect[]): Fault | undefined {
  if (finding.status === 'unique') return undefined;
  if (mayHaveMoreRules(geometry.variant)) return { ...noticeOf(geometry.variant), cells: [], isSound: true };
  if (finding.status === 'undecided') {
    const text = 'The search reached its limit, so Deduce cannot say whether there is exactly one solution.';
    return { title: 'Not decided', text, cells: [] };
  }
  if (finding.status === 'unsolvable') {
    const text = suspects ? suspicion(suspects, geometry) : 'No givens clash, but they cannot be completed.';
    return { title: 'No solution', text, cells: suspects?.flatMap(({ cells }) => cells) ?? [] };
  }
  if (finding.status === 'conflict') {
    const { cells } = finding;
    const more = suspects ? ` ${suspicion(suspects, geometry)}` : '';
    return { title: 'Givens clash', text: `See ${named(cells, geometry)}.${more}`, cells };
  }
  const [one, other] = finding.solutions;
  const cells = geometry.cells.filter((cell) => one[cell] !== other[cell]);
  return {
    title: 'Several solutions',
    text: `Two of them differ at ${named(cells, geometry)}. A clue may be missing there, or one may be wrong.`,
    cells,
  };
}
