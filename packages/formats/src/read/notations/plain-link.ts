import { malformed, type Reading } from '../../entry.ts';
import { unescaped } from '../../link.ts';
import { quoted } from '../../printable.ts';
import { isGridWord, readCells, readWord } from '../cells/grid.ts';
import { withRegions } from '../cells/jigsaw.ts';
import { isGridLike } from '../cells/signs.ts';
import { kindsInField, kindsInLabel, listsCells, underKinds, unreadRules } from '../kinds.ts';
import { builds, isFull, withSolution } from '../solutions.ts';
import type { Notation } from './notation.ts';

function readPart(part: string): Reading[] {
  const cells = part.split(/[,[\]\s]+/).filter(Boolean);
  if (isGridLike(cells)) return [readCells(cells)];
  // A sentence may end with the link.
  const words = cells.map((word) => word.replace(/^(.{81})\.$/, '$1'));
  return words.filter((word) => word.length >= 30 && isGridWord(word)).map(readWord);
}

/** A further grid in a link is the solution, the map, or the player's progress. */
function joined(own: Reading, other: Reading): Reading {
  if (other.map !== undefined) return withRegions(own, other.map);
  if (own.status !== 'read' || isFull(other)) return withSolution(own, other);
  const isProgress = other.status === 'read' && builds(other.position.givens, own.position.givens);
  return isProgress ? own : malformed('the link has a second grid, which is not the solution of the first');
}

function read(escaped: string): Reading | undefined {
  const link = unescaped(escaped).replace(/^\w+:\/\//, '');
  const readings = link.split(/[/?&=#:;()'`]/).flatMap(readPart);
  if (readings.length === 0) return undefined;
  const pages = link.split(/[?#]/)[0].split('/').slice(1);
  const parameters = Array.from(link.matchAll(/[?&#](\w{1,40})=([^&#]*)/g), ([, key, value]) =>
    /r\dc\d/i.test(value) || (listsCells(value) && readPart(value).length === 0)
      ? [unreadRules(`${quoted(key)} in the link`)]
      : kindsInField(key, value),
  );
  return underKinds(readings.reduce(joined), [
    ...pages.map((page) => page.split('.')[0]).flatMap(kindsInLabel),
    ...parameters.flat(),
  ]);
}

/** Any site's link that holds a grid's cells. Its path and its parameters may name a variant. */
export const plainLink: Notation = { inLink: { pattern: /^/, read } };
