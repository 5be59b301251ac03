// A chain in words, one strong link at a time.
import { type Candidate, type Cell, digitsOf, symbolOf } from '@deduce/core/sudoku';
import type { Move } from '../../board/candidates.ts';
import { aDigit, agree, anyOf, list, type Phrases } from '../../words/phrases.ts';
import {
  type Claim,
  claimed,
  consequence,
  fact,
  makeStatement,
  type Statement,
  supposition,
} from '../../words/statement.ts';
import type { Step } from '../step.ts';
import type { Wording } from '../technique.ts';
import { lockedText } from './almost-locked-set.ts';
import { eureka } from './eureka.ts';
import {
  candidatesOf,
  cellsOfNodes,
  type Chain,
  type ChainNode,
  endsOf,
  inOneCell,
  isSameNode,
  nodeOf,
  outcomesOf,
  ruledOut,
  type StrongLink,
} from './link.ts';
import { arrow, cellsOfLink } from './steps.ts';

/** `r1c2 is 5`, or `r1c2 or r1c3 is 5`. */
export function holds({ digit, cells }: ChainNode, phrases: Phrases): string {
  return `${phrases.cellList(cells, 'or')} is ${symbolOf(digit)}`;
}

/** `r1c2 is not 5`, or with the true node that is the reason, `r1c2 and r1c3, in the same row, are not 5`. */
function lacks(node: ChainNode, cause: ChainNode | undefined, phrases: Phrases): string {
  const { digit, cells } = node;
  const denial = `${agree(cells, 'is', 'are')} not ${symbolOf(digit)}`;
  if (cause === undefined || inOneCell(cause, node)) return `${phrases.cellList(cells)} ${denial}`;
  const house = phrases.tables.sharedHouse([...cause.cells, ...cells]);
  const seeing = `which ${agree(cells, 'sees', 'see')} ${agree(cause.cells, 'it', 'each of those')}`;
  return `${phrases.cellList(cells)}, ${house === undefined ? seeing : `in the same ${phrases.houseNoun(house)}`}, ${denial}`;
}

function linkText({ from, to, house, set, taken }: StrongLink, cause: ChainNode | undefined, phrases: Phrases): string {
  const opening = `${cause === undefined ? 'Suppose' : 'So'} ${lacks(from, cause, phrases)}`;
  if (set !== undefined) {
    const loss = `${phrases.cellList(to.cells)}, which sees all their ${list(digitsOf(taken ?? 0).map((digit) => `${symbolOf(digit)}s`))}, must be ${symbolOf(to.digit)}`;
    return `${opening}. ${lockedText(set, from.digit, phrases)}, so ${taken === undefined ? holds(to, phrases) : loss}.`;
  }
  if (house === undefined)
    return `${opening}${cause === undefined ? '. Then it is' : ', and must be'} ${symbolOf(to.digit)}.`;
  const place = `${phrases.houseName(house)} must have its ${symbolOf(to.digit)} in ${phrases.cellList(to.cells, 'or')}`;
  return `${opening}${cause === undefined ? '. Then' : ', and'} ${place}.`;
}

export function claimsOf(node: ChainNode, isTrue: boolean): Claim[] {
  return claimed(candidatesOf(node), isTrue);
}

function groupsOf(nodes: readonly ChainNode[]): Cell[][] {
  return nodes.map(({ cells }) => cells).filter((cells) => cells.length > 1);
}

/** One strong link, after the true node that rules out its start. Without one, that start is supposed false. */
export function linkStatement(link: StrongLink, cause: ChainNode | undefined, phrases: Phrases): Statement {
  const { from, to, house, set, taken = 0 } = link;
  const falses = [from, ...digitsOf(taken).map((digit) => ({ digit, cells: to.cells }))];
  // Of a true group, no one cell is known to be true.
  const isSingle = to.cells.length === 1;
  return makeStatement(cause === undefined ? 'supposition' : 'consequence', linkText(link, cause, phrases), {
    houses: [house ?? set?.house ?? []].flat(),
    cells: cellsOfLink(link),
    marks: isSingle ? [] : candidatesOf(to),
    claims: [...falses.flatMap((node) => claimsOf(node, false)), ...(isSingle ? claimsOf(to, true) : [])],
    sets: set === undefined ? groupsOf([from, to]) : [set.cells],
    links: [
      ...(cause === undefined ? [] : [arrow(cause, from, false, phrases.geometry)]),
      arrow(from, to, true, phrases.geometry),
    ],
  });
}

/** The nodes as one, if they are of one digit. */
function merged(nodes: readonly ChainNode[]): ChainNode | undefined {
  const [{ digit }] = nodes;
  if (nodes.some((node) => node.digit !== digit)) return undefined;
  return { digit, cells: cellsOfNodes(nodes) };
}

/** That one of some nodes is true: `r1c2 or r1c7 is 5`, `r1c2 is 5 or 6`, or `r1c2 is 5 or r1c7 is 6`. */
export function oneHolds(nodes: readonly ChainNode[], phrases: Phrases): string {
  const node = merged(nodes);
  if (node !== undefined) return holds(node, phrases);
  if (!nodes.every((each) => inOneCell(each, nodes[0]))) return nodes.map((each) => holds(each, phrases)).join(' or ');
  return `${phrases.cellList(nodes[0].cells)} is ${anyOf(nodes)}`;
}

function victimsText(nodes: readonly ChainNode[], victims: readonly Candidate[], phrases: Phrases): string {
  const node = merged(nodes);

  if (nodes.every((each) => inOneCell(each, nodes[0])) && victims.every(({ cell }) => cell === nodes[0].cells[0])) {
    return `That leaves no room there for ${anyOf(victims)}.`;
  }
  if (node !== undefined) {
    const cells = victims.filter(({ digit }) => digit === node.digit).map(({ cell }) => cell);
    const seen = ['it', 'both'].at(node.cells.length - 1) ?? 'them all';
    return `${phrases.cellList(cells)} ${agree(cells, 'sees', 'see')} ${seen}, so ${agree(cells, 'it', 'they')} cannot be ${symbolOf(node.digit)}.`;
  }
  const reasons = victims.map(({ cell, digit }) => {
    const own = nodes[0].digit === digit ? nodes[1] : nodes[0];
    return `${phrases.cellName(cell)} cannot be ${symbolOf(digit)}, as it either is ${symbolOf(own.digit)} or sees ${aDigit(digit)}.`;
  });
  return reasons.join(' ');
}

/** After `lead`, which says that one of some nodes is true: why `victims` go. */
export function conclusion(lead: string, nodes: ChainNode[], victims: Candidate[], phrases: Phrases): Statement {
  return fact(`${lead} ${victimsText(nodes, victims, phrases)}`, {
    cells: cellsOfNodes(nodes),
    marks: nodes.flatMap(candidatesOf),
    falses: victims,
    sets: groupsOf(nodes),
    links: victims.flatMap((victim) => nodes.map((node) => arrow(node, nodeOf(victim), false, phrases.geometry))),
  });
}

/** A conclusion for each outcome (nodes of which one is true) that accounts for some of `remove`. */
export function conclusions(lead: string, outcomes: ChainNode[][], remove: Candidate[], phrases: Phrases): Statement[] {
  let left = remove;
  return outcomes.flatMap((nodes) => {
    const victims = ruledOut(nodes, left, phrases.tables);
    left = left.filter((each) => !victims.includes(each));
    return victims.length === 0 ? [] : [conclusion(`${lead} ${oneHolds(nodes, phrases)}.`, nodes, victims, phrases)];
  });
}

function loopEnding(chain: Chain, remove: Candidate[], phrases: Phrases): Statement[] {
  const [start, end] = endsOf(chain.links);
  const closing = `So ${lacks(start, end, phrases)}, which is where we began: the chain is a loop.`;
  const reverse = `If instead ${holds(start, phrases)}, the loop runs backwards, and every true and false in it changes over.`;
  const flipped = chain.links.flatMap(({ from, to }) => [
    ...(from.cells.length === 1 ? claimsOf(from, true) : []),
    ...claimsOf(to, false),
  ]);
  return [
    consequence(closing, { claims: claimsOf(start, false), links: [arrow(end, start, false, phrases.geometry)] }),
    supposition(reverse, {
      marks: chain.links.flatMap(({ from }) => (from.cells.length === 1 ? [] : candidatesOf(from))),
      claims: flipped,
      sets: chain.links.flatMap(({ from, to, set }) => (set === undefined ? groupsOf([from, to]) : [set.cells])),
      links: chain.links.flatMap(({ from, to }, index, links) => [
        arrow(links[(index + 1) % links.length].from, to, false, phrases.geometry),
        arrow(to, from, true, phrases.geometry),
      ]),
    }),
    ...conclusions('Either way,', outcomesOf(chain), remove, phrases),
  ];
}

function ending(chain: Chain, { place, remove }: Move, phrases: Phrases): Statement[] {
  const [start, end] = endsOf(chain.links);
  if (chain.isLoop) return loopEnding(chain, remove, phrases);
  if (!isSameNode(start, end)) {
    const overlap = start.digit === end.digit && start.cells.some((cell) => end.cells.includes(cell));
    const either = overlap
      ? `whether we supposed rightly or not, ${oneHolds([start, end], phrases)}`
      : `${holds(start, phrases)}, or else ${holds(end, phrases)}`;
    return [conclusion(`So ${either}.`, [start, end], remove, phrases)];
  }
  const lead = `But we supposed the opposite, so that was impossible: ${holds(start, phrases)}.`;
  if (place.length === 0) return [conclusion(lead, [start], remove, phrases)];
  return [fact(lead, { cells: start.cells, claims: claimsOf(start, true) })];
}

export function describeChain(step: Step<Chain>, phrases: Phrases): Wording {
  const { links } = step.detail;
  const { digit, cells } = links[0].from;
  const walk = links.map((link, at) => linkStatement(link, at > 0 ? links[at - 1].to : undefined, phrases));
  return {
    look: [`Follow the ${symbolOf(digit)}${agree(cells, '', 's')} in `, { cells }, '.'],
    reason: [...walk, ...ending(step.detail, step, phrases)],
    notation: eureka(step.detail, step, phrases),
  };
}
