// A colouring in words. Its two colours are drawn as true and false.
import { capitalised } from '@deduce/core';
import { type Candidate, type Cell, cellName, houseName } from '@deduce/core/sudoku';
import { aDigit, claim, list } from '../../words/phrases.ts';
import { type Claim, makeStatement, type Statement } from '../../words/statement.ts';
import type { Step } from '../step.ts';
import { type Coloured, type Colouring, isSame, proofLength } from './colouring.ts';
import { nodeOf } from '../chains/link.ts';
import { conclusions } from '../chains/statements.ts';

function claimOf({ cell, digit, isTrue }: Coloured): Claim {
  return { cell, digit, isTrue };
}

function trueOnes(claims: readonly Claim[]): string {
  return list(claims.filter(({ isTrue }) => isTrue).map((each) => claim(each)));
}

function linkText(from: Coloured, { cell, digit, isTrue, house }: Coloured): string {
  if (house === undefined) {
    return `${cellName(cell)} has only two candidates. It is ${from.isTrue ? '' : 'not '}${from.digit}, so it is ${isTrue ? '' : 'not '}${digit}.`;
  }
  return `${capitalised(houseName(house))} has only two places for ${aDigit(digit)}. ${claim(from, from.isTrue)}, so ${cellName(cell)} is${isTrue ? '' : ' not'}.`;
}

function walkStatements({ links, detail: { walk } }: Step<Colouring>, count: number): Statement[] {
  return walk.slice(0, count).map((each, index) => {
    const drawing = { cells: [each.cell], claims: [claimOf(each)] };
    if (index === 0) {
      const text = `Suppose ${claim(each)}, and colour each candidate that follows as true or false.`;
      return makeStatement('supposition', text, drawing);
    }
    const houses = each.house === undefined ? [] : [each.house];
    const text = linkText(walk[each.parent], each);
    return makeStatement('consequence', text, { ...drawing, houses, links: [links[index - 1]] });
  });
}

function clashText(culprits: Candidate[], emptied?: Cell): string {
  const both = `But now ${list(culprits.map((each) => claim(each)))}`;
  if (emptied !== undefined) return `${both}, which leaves ${cellName(emptied)} with no candidate.`;
  const [one, other] = culprits;
  if (one.cell === other.cell) return `But now ${cellName(one.cell)} is both ${one.digit} and ${other.digit}.`;
  return `${both}, and they see each other.`;
}

export function colouringStatements(step: Step<Colouring>): Statement[] {
  const { cells, links, remove, detail } = step;
  const { walk, traps, clash } = detail;
  const flipped = walk.map((each) => ({ ...claimOf(each), isTrue: !each.isTrue }));
  if (clash === undefined) {
    const witnesses = flipped.filter((each) => traps.flat().some((other) => isSame(each, other)));
    const text = `If instead ${claim(walk[0], false)}, the same links swap the two colours, and ${trueOnes(witnesses)}.`;
    const outcomes = traps.map((pair) => pair.map(nodeOf));
    return [
      ...walkStatements(step, walk.length),
      makeStatement('supposition', text, { cells, claims: flipped, links }),
      ...conclusions('Either way,', outcomes, remove),
    ];
  }
  const { culprits, emptied } = clash;
  const count = proofLength(detail);
  const rest = walk.slice(count).map(claimOf);
  const more = makeStatement('consequence', `More such links carry the same colour further: ${trueOnes(rest)}.`, {
    claims: rest,
    links: links.slice(count - 1),
  });
  const verdict = 'So the supposition was wrong. The links work both ways, so all that it coloured true is false.';
  return [
    ...walkStatements(step, count),
    makeStatement('consequence', clashText(culprits, emptied), {
      cells: emptied === undefined ? culprits.map(({ cell }) => cell) : [emptied],
      claims: culprits.map((each) => ({ ...each, isTrue: true })),
    }),
    ...(rest.length > 0 ? [more] : []),
    makeStatement('fact', verdict, { cells, claims: flipped, links }),
  ];
}
