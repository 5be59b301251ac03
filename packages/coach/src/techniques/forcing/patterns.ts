// The patterns that a supposition may lean on. A new one has a choice that has just narrowed, so only those are looked at.
import { CLASSIC_GEOMETRY, type Digit } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import { CELL_COUNT, DIGITS, FIRST_COLUMN, FIRST_REGION, HOUSE_COUNT } from '../../board/classic.ts';
import { CLASSIC_TABLES } from '../../board/tables.ts';
import {
  type Choice,
  CHOICE_COUNT,
  choiceOf,
  type Choices,
  firstNode,
  houseChoice,
  IN_CELL,
  type Node,
  type Options,
  partsOf,
  type Side,
  sideOf,
  sideOfHouse,
} from './choice.ts';
import { type Lemma, NO_LEMMAS, type Pattern, premiseOf } from './proof.ts';
import type { LemmaSearch } from './propagator.ts';

/** A lemma with its place in the scale's order. */
interface Ranked {
  rank: number;
  lemma: Lemma;
}

function inOrder(found: Ranked[] | undefined): readonly Lemma[] {
  return found?.sort((a, b) => a.rank - b.rank).map(({ lemma }) => lemma) ?? NO_LEMMAS;
}

/** The lemma that `bases`, having only the options `left`, use up `covers`. Those are on `side`, and the bases on `baseSide`. */
function lemmaOf(pattern: Pattern, bases: Choice[], baseSide: Side, left: Options, choices: Choices): Lemma {
  const victims: Node[] = [];
  for (const cover of pattern.covers) {
    for (let rest = choices[cover]; rest !== 0; rest &= rest - 1) {
      const node = firstNode(cover, rest);
      if (!bases.includes(choiceOf(node, baseSide))) victims.push(node);
    }
  }
  victims.sort((a, b) => (choiceOf(a, IN_CELL) % 16) - (choiceOf(b, IN_CELL) % 16) || a - b);
  return { victims, reason: pattern, premises: bases.map((base) => premiseOf(base, left)), size: 0, key: 0 };
}

/** For each choice of a house, the choices of its digit in the houses that cross it. */
const LOCKS = Array.from({ length: CHOICE_COUNT }, (_, choice) => {
  if (choice < CELL_COUNT) return [];
  const { house, digit } = partsOf(choice);
  return CLASSIC_TABLES.crossings[house].map(({ other, places }) => {
    // Pointing along columns, then rows; claiming by columns, then rows.
    const group = house >= FIRST_REGION ? (other >= FIRST_COLUMN ? 0 : 1) : house >= FIRST_COLUMN ? 2 : 3;
    const rank = (group * 10 + digit) * HOUSE_COUNT + house;
    return { cover: houseChoice(other, digit), places, side: sideOf(choice), rank };
  });
});

const locked: LemmaSearch = ({ choices, narrowed, narrowedCount }, since) => {
  let found: Ranked[] | undefined;
  for (let at = since; at < narrowedCount; at++) {
    const choice = narrowed[at];
    const options = choices[choice];
    if (size(options) < 2) continue;
    for (const { cover, places, side, rank } of LOCKS[choice]) {
      if ((options & ~places) !== 0 || size(choices[cover]) === size(options)) continue;
      (found ??= []).push({
        rank,
        lemma: lemmaOf({ kind: 'locked', covers: [cover] }, [choice], side, places, choices),
      });
    }
  }
  return inOrder(found);
};

/** Nine choices whose options line up, so that two with the same two options are a pair. */
interface Family {
  members: readonly Choice[];
  side: Side;
  /** The side on which the options of a pair meet. */
  coverSide: Side;
  /** Its place in the scale's order. Pairs of one `order` come by their two bits, and then by `digit`. */
  order: number;
  digit?: Digit;
}

function pairSearch(kind: Pattern['kind'], families: Family[]): LemmaSearch {
  const familiesOf = Array.from({ length: CHOICE_COUNT }, (): Family[] => []);
  for (const family of families) for (const member of family.members) familiesOf[member].push(family);
  return ({ base, choices, narrowed, narrowedCount }, since) => {
    let found: Ranked[] | undefined;
    for (let at = since; at < narrowedCount; at++) {
      const choice = narrowed[at];
      const options = choices[choice];
      if (size(options) !== 2) continue;
      for (const { members, side, coverSide, order, digit = 0 } of familiesOf[choice]) {
        for (let index = 0; index < 9; index++) {
          const other = members[index];
          if (choices[other] !== options || other === choice) continue;
          const one = choiceOf(firstNode(choice, options), coverSide);
          const two = choiceOf(firstNode(choice, options & (options - 1)), coverSide);
          if (size(choices[one]) === 2 && size(choices[two]) === 2) continue;
          // In a house with four blanks, the scale sees the naked pair beside a hidden one.
          if (kind === 'hidden-pair' && members.filter((member) => base[member] !== 0).length <= 4) continue;
          (found ??= []).push({
            rank: (order * 512 + (1 << index) + (1 << members.indexOf(choice))) * 10 + digit,
            lemma: lemmaOf({ kind, covers: [one, two] }, [choice, other], side, options, choices),
          });
        }
      }
    }
    return inOrder(found);
  };
}

const digitsByHouse = CLASSIC_TABLES.houses.map((house, order): Family => {
  const members = DIGITS.map((digit) => houseChoice(house, digit));
  return { members, side: sideOfHouse(house), coverSide: IN_CELL, order };
});

const cellsByHouse = CLASSIC_TABLES.houses.map((house, order): Family => {
  return { members: CLASSIC_GEOMETRY.houses[house], side: IN_CELL, coverSide: sideOfHouse(house), order };
});

const linesByDigit = [FIRST_COLUMN, 0].flatMap((first, order) =>
  DIGITS.map((digit): Family => {
    const members = DIGITS.map((_, line) => houseChoice(first + line, digit));
    return { members, side: sideOfHouse(first), coverSide: sideOfHouse(FIRST_COLUMN - first), order, digit };
  }),
);

export const PATTERNS: readonly LemmaSearch[] = [
  locked,
  pairSearch('hidden-pair', digitsByHouse),
  pairSearch('naked-pair', cellsByHouse),
  pairSearch('x-wing', linesByDigit),
];
