// A cell that rules tie to two others, which see each other.
import {
  type Cell,
  type Digit,
  digitBit,
  type DigitSet,
  digitSet,
  digitsOf,
  type Rule,
  symbolOf,
} from '@deduce/core/sudoku';
import { firstDigit, size } from '../../board/bits.ts';
import { list } from '../../words/phrases.ts';
import { premisesFor } from '../../words/premises.ts';
import { fact } from '../../words/statement.ts';
import { makeStep } from '../step.ts';
import type { View } from '../sums/support.ts';
import type { Technique } from '../technique.ts';
import { type Clue, ruleClues, sourceStatements } from './clue.ts';
import { absencesNeeded, canBeMet, narrowed, tried } from './misfits.ts';

interface Crowd {
  rules: Rule[];
  /** For each digit that goes, the one that both partners would need. */
  needs: Digit[];
}

/** The digits that a clue of two blank cells leaves to one of them, if the other has a digit. */
function partnersOf(whole: View, { condition, blanks }: Clue, cell: Cell, digit: Digit, partner: Cell): DigitSet {
  const view = tried(whole, { cell, digit }, blanks);
  const fits = (each: Digit): boolean => canBeMet(narrowed(view, [partner], digitBit(each)), condition);
  return digitSet(digitsOf(view.candidates[partner]).filter(fits));
}

export const crowdedPartners: Technique<Crowd> = {
  id: 'crowded-partners',
  name: 'Two partners, one digit',
  summary:
    'On a German whisper, a 6 can stand only next to a 1. So it cannot stand between two cells that see each other. The same goes for any digit that would leave the same single digit to both cells that rules tie it to.',
  find(board, visit) {
    const clues = ruleClues(board).filter(({ blanks }) => blanks.length === 2);
    return board.geometry.cells.some((cell) => {
      const own = clues.filter(({ blanks }) => blanks.includes(cell));
      const ties = own.map((clue) => ({ clue, partner: clue.blanks[Number(clue.blanks[0] === cell)] }));
      return ties.some((one, at) =>
        ties.slice(at + 1).some((other) => {
          if (!board.tables.sees(one.partner, other.partner)) return false;
          const crowding = digitsOf(board.candidates[cell]).flatMap((digit) => {
            const left = partnersOf(board, one.clue, cell, digit, one.partner);
            const isCrowded = size(left) === 1 && left === partnersOf(board, other.clue, cell, digit, other.partner);
            return isCrowded ? { digit, need: firstDigit(left) } : [];
          });
          if (crowding.length === 0) return false;
          const cells = [one.partner, cell, other.partner];
          const remove = crowding.map(({ digit }) => ({ cell, digit }));
          const rules = [...new Set([one, other].map(({ clue }) => clue.source.rule))];
          const detail = { rules, needs: crowding.map(({ need }) => need) };
          const marks = board.candidatesIn([one.partner, other.partner]);
          const needed = absencesNeeded(board, [one.partner, other.partner], (view) =>
            crowding.every(({ digit }) =>
              [one, other].every(({ clue, partner }) => size(partnersOf(view, clue, cell, digit, partner)) === 1),
            ),
          );
          const premises = premisesFor(board, needed);
          return visit(makeStep(board, 'crowded-partners', 2.7, { remove, cells, marks, premises, detail }));
        }),
      );
    });
  },
  describe({ cells, marks, remove, detail: { rules, needs } }, phrases) {
    const { cellName, cellList, theRules, ruleDrawing } = phrases;
    const partners = cellList([cells[0], cells[2]]);
    const says = new Set(rules.flatMap((rule) => sourceStatements({ rule, cells }, phrases).map(({ text }) => text)));
    const [digits, needed] = [remove.map(({ digit }) => digit), needs].map((each) =>
      list([...new Set(each)].map(symbolOf), 'or'),
    );
    const outcome = `If ${cellName(cells[1])} were ${digits}, ${theRules(rules)} would make ${partners} the same digit: ${needed}.`;
    return {
      look: ['Look at ', { cells }, '.'],
      reason: [
        fact([...says].join(' '), ruleDrawing(rules, cells)),
        fact(outcome, { ...ruleDrawing(rules, cells), marks: marks.filter(({ digit }) => needs.includes(digit)) }),
        fact(`But those two see each other, so ${phrases.losses(remove)}.`, { cells, falses: remove }),
      ],
    };
  },
};
