import { geometryOf, makeSetup, sudokuRules } from '@deduce/core/sudoku';
import { useSignal } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { announce, announcement } from '../../frame/messages.ts';
import { draft, layer } from './draft.ts';
import type { Findings } from './findings.ts';
import { qualified } from './line.ts';
import { structureFault } from './structure.ts';
import { UNBEGUN, useFindings } from './useFindings.ts';

const CHECKING: Findings = { title: 'Checking', text: '', cells: [], isBusy: true };
const STOPPED = { text: 'You stopped the search.', difficulty: undefined };

/** How the checking of the draft stands. */
export interface Check {
  /** The draft without its words. The searches go by this, so the typing of a title does not begin them again. */
  setup: string;
  findings: Findings;
  /** The true candidates, which may be those from before the last change. */
  possible: Uint16Array | undefined;
  /** Whether a puzzle can have the draft's regions and rules. */
  isSound: boolean;
  /** Whether there is too little in the draft for a verdict to be of use. */
  isUnbegun: boolean;
  awaitsVerdict: boolean;
  isStopped: boolean;
  toggleStop: () => void;
}

/** The true candidates. The last ones stay while the next are sought, so that the board does not blink. */
function usePossible({ possible, isBusy, isProblem }: Findings, cellCount: number): Uint16Array | undefined {
  const last = useRef<Uint16Array>(undefined);
  if (possible !== undefined || !isBusy || isProblem || last.current?.length !== cellCount) last.current = possible;
  return last.current;
}

let lastVerdict = '';

/** The verdict takes the place of the score, or of the verdict before it, after what a move did. */
function announceVerdict(title: string): void {
  const move = announcement
    .peek()
    .split(/\.(?:\s|$)/u)[0]
    .trim();
  announce(move === '' || move === lastVerdict ? `${title}.` : `${move}. ${title}.`);
  lastVerdict = title;
}

/** Checks the draft after each change. `isCurious` asks for the slower searches too. */
export function useCheck(isCurious: boolean): Check {
  const { grid, variant } = draft.state.value;
  const geometry = geometryOf(variant);
  const setup = makeSetup({ givens: grid, variant: { ...variant, about: undefined } });
  const puzzle = useMemo(() => sudokuRules.start(setup), [setup]);
  const fault = useMemo(() => structureFault(geometry), [variant]);
  const stoppedAt = useSignal<string>();
  const isStopped = stoppedAt.value === setup;
  const found = useFindings(fault ? undefined : puzzle, { isCurious, isStopped });

  let findings = found ?? CHECKING;
  if (isStopped && findings.isBusy) findings = { ...findings, ...STOPPED, title: found?.title ?? 'Not checked' };
  // Regions are uneven for as long as they are being drawn, which is no cause for alarm.
  if (fault) findings = layer.value === 'regions' ? { ...fault, cells: [] } : { ...fault, isProblem: true };
  else findings = qualified(findings, geometry);
  useEffect(() => {
    if ((found && findings !== UNBEGUN) || fault || isStopped) announceVerdict(findings.title);
  }, [findings.title]);
  return {
    setup,
    findings,
    possible: usePossible(findings, geometry.cellCount),
    isSound: fault === undefined,
    isUnbegun: found === UNBEGUN,
    awaitsVerdict: found === undefined,
    isStopped,
    toggleStop: () => (stoppedAt.value = isStopped ? undefined : setup),
  };
}
