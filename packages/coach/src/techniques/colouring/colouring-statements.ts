// A colouring in words. Its two colours are drawn as true and false.
import { capitalised } from '@deduce/core';
import { cellsIn, isSame } from '../../board/candidates.ts';
import { aDigit, list, type Phrases } from '../../words/phrases.ts';
import { type Claim, consequence, fact, type Statement, supposition } from '../../words/statement.ts';
import { nodeOf } from '../chains/link.ts';
import { conclusions } from '../chains/statements.ts';
import type { Step } from '../step.ts';
import { type Clash, type Coloured, type Colouring, proofLength } from './colouring.ts';

function plainClaim({ cell, digit, isTrue }: Coloured): Claim {
  return { cell, digit, isTrue };
}

function trueOnes(claims: readonly Claim[], { claim }: Phrases): string {
  return list(claims.filter(({ isTrue }) => isTrue).map((each) => claim(each)));
}

function linkText(from: Coloured, { cell, digit, isTrue, house }: Coloured, phrases: Phrases): string {
  const { cellName, claim, houseName } = phrases;
  if (house === undefined) {
    return `${cellName(cell)} has only two candidates. It is ${from.isTrue ? '' : 'not '}${from.digit}, so it is ${isTrue ? '' : 'not '}${digit}.`;
  }
  return `${capitalised(houseName(house))} has only two places for ${aDigit(digit)}. ${claim(from, from.isTrue)}, so ${cellName(cell)} is${isTrue ? '' : ' not'}.`;
}

function walkStatements({ links, detail: { walk } }: Step<Colouring>, count: number, phrases: Phrases): Statement[] {
  return walk.slice(0, count).map((each, index) => {
    const drawing = { cells: [each.cell], claims: [plainClaim(each)] };
    if (index === 0) {
      const text = `Suppose ${phrases.claim(each)}, and colour each candidate that follows as true or false.`;
      return supposition(text, drawing);
    }
    const houses = each.house === undefined ? [] : [each.house];
    const text = linkText(walk[each.parent], each, phrases);
    return consequence(text, { ...drawing, houses, links: [links[index - 1]] });
  });
}

function clashText({ culprits, emptied }: Clash, { cellName, claim }: Phrases): string {
  const both = `But now ${list(culprits.map((each) => claim(each)))}`;
  if (emptied !== undefined) return `${both}, which leaves ${cellName(emptied)} with no candidate.`;
  const [one, other] = culprits;
  if (one.cell === other.cell) return `But now ${cellName(one.cell)} is both ${one.digit} and ${other.digit}.`;
  return `${both}, and they see each other.`;
}

export function colouringStatements(step: Step<Colouring>, phrases: Phrases): Statement[] {
  const { cells, links, remove, detail } = step;
  const { walk, traps, clash } = detail;
  const flipped = walk.map((each) => ({ ...plainClaim(each), isTrue: !each.isTrue }));
  if (clash === undefined) {
    const witnesses = flipped.filter((each) => traps.flat().some((other) => isSame(each, other)));
    const text = `If instead ${phrases.claim(walk[0], false)}, the same links swap the two colours, and ${trueOnes(witnesses, phrases)}.`;
    const outcomes = traps.map((pair) => pair.map(nodeOf));
    return [
      ...walkStatements(step, walk.length, phrases),
      supposition(text, { cells, claims: flipped, links }),
      ...conclusions('Either way,', outcomes, remove, phrases),
    ];
  }
  const { culprits, emptied } = clash;
  const count = proofLength(detail);
  const rest = walk.slice(count).map(plainClaim);
  const more = consequence(`More such links carry the same colour further: ${trueOnes(rest, phrases)}.`, {
    claims: rest,
    links: links.slice(count - 1),
  });
  const verdict = 'So the supposition was wrong. The links work both ways, so all that it coloured true is false.';
  return [
    ...walkStatements(step, count, phrases),
    consequence(clashText(clash, phrases), {
      cells: emptied === undefined ? cellsIn(culprits) : [emptied],
      trues: culprits,
    }),
    ...(rest.length > 0 ? [more] : []),
    fact(verdict, { cells, claims: flipped, links }),
  ];
}
