import type { Claim } from '@deduce/coach';
import type { Line } from './lines.ts';

/** More arrows than these statements draw could not be followed. */
const RECENT = 10;

/** What the board shows at one line of a proof. */
export interface Scene {
  newest: Line;
  /** What still stands of the lines before it. */
  earlier: Line[];
  /** What the open branch supposes. */
  start?: Claim;
}

/** Once its supposition is over, a statement claims nothing, and only shows the way that the chain went. */
function traced(line: Line): Line {
  return { ...line, claims: [], marks: [...line.marks, ...line.claims] };
}

/** The scene after the last of `lines`. `outer` is that of the statement which they prove, if they are an inner chain. */
export function sceneOf(lines: readonly Line[], outer?: Scene): Scene {
  const opening = lines.findLastIndex(({ kind }) => kind === 'supposition');
  const isOpen = opening >= 0 && lines.slice(opening).every(({ kind }) => kind !== 'fact');
  const isOnlyBranch = lines.findIndex(({ kind }) => kind === 'supposition') === opening;
  const standing = lines.slice(0, -1).flatMap((line, index) => {
    if (line.isPremise) return [];
    if (line.kind === 'fact' || (isOpen && index >= opening)) return [line];
    return isOnlyBranch && lines.length <= RECENT + 2 ? [traced(line)] : [];
  });
  const context = outer?.earlier.map((line) => ({ ...line, links: [], sets: [], marks: [] })) ?? [];
  const earlier = standing.map((line, index) => (index < standing.length - RECENT ? { ...line, links: [] } : line));
  return {
    newest: lines[lines.length - 1],
    earlier: [...context, ...earlier],
    start: isOpen ? lines[opening].claims[0] : undefined,
  };
}
