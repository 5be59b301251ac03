// SudokuPad only draws most rules. So that a link of ours reads back whole, its metadata holds them as our line too,
// and each item that only shows a rule says so.
import { makeSetup, parseSetup, type Puzzle, type Variant } from '@deduce/core/sudoku';
import { malformed } from '../entry.ts';
import { printable } from '../printable.ts';
import { isRecord, Unreadable } from '../setters/item.ts';

export const SHOWS_RULE = { fromConstraint: 'Deduce' };

export function ownMetadata({ givens, variant }: Puzzle): { deduce?: string } {
  const { lacks, unread, tints } = variant.about ?? {};
  if (variant.rules.length === 0 && (lacks ?? unread) === undefined) return {};
  return { deduce: makeSetup({ givens, variant: { ...variant, about: { lacks, unread, tints } } }) };
}

/** The variant that some JSON holds as our line, if any, and what else there is to read. */
export function ownPartOf(
  data: Record<string, unknown>,
  size: number,
): { own?: Variant; rest: Record<string, unknown> } {
  const { deduce, ...metadata } = isRecord(data.metadata) ? data.metadata : {};
  if (typeof deduce !== 'string') return { rest: data };
  const parsed = parseSetup(deduce);
  if (!parsed.ok || parsed.value.variant.size !== size) {
    const reason = parsed.ok ? 'they are for another size' : printable(parsed.error, 200);
    throw new Unreadable(malformed(`SudokuPad: the rules in the metadata are damaged: ${reason}`));
  }
  const isOther = (item: unknown): boolean => !isRecord(item) || item.fromConstraint !== SHOWS_RULE.fromConstraint;
  const lists = Object.entries(data).map(([key, value]) => [key, Array.isArray(value) ? value.filter(isOther) : value]);
  return { own: parsed.value.variant, rest: { ...Object.fromEntries(lists), metadata } };
}
