import type { Example } from './examples.ts';

/** Small puzzles of our own, each of which needs its rules and can be solved by hints alone. */
export const RULE_EXAMPLES: readonly Example[] = [
  {
    name: 'Thermometers',
    about: 'Rising digits',
    setup:
      'sudoku6/thermometer:r1c1r2c1r2c2r1c2r1c3/thermometer:r3c3r4c2r5c1r6c1/thermometer:r2c4r1c5r1c6r2c6/thermometer:r6c4r5c4r5c3/thermometer:r4c6r5c6r6c6/givens:000000-000050-060000-000000-000000-000000',
  },
  {
    name: 'Arrows',
    about: 'Sums in circles',
    setup:
      'sudoku6/arrow:r5c6:r5c6r6c6r6c5r5c4/arrow:r6c1:r6c1r5c1r5c2r6c2/arrow:r2c4:r2c4r3c3r4c3/arrow:r4c6:r4c6r3c6r2c6/arrow:r3c4:r3c4r2c5r1c4/givens:000000-546000-000000-300200-005000-000000',
  },
  {
    name: 'Kropki dots',
    about: 'Steps and doubles',
    setup:
      'sudoku6/white-dot:r1c1r1c2:1/white-dot:r1c2r2c2:1/black-dot:r1c4r1c5:2/black-dot:r1c5r1c6:2/white-dot:r1c6r2c6:1/black-dot:r2c1r2c2:2/black-dot:r2c1r3c1:2/white-dot:r2c2r3c2:1/white-dot:r2c4r2c5:1/black-dot:r2c6r3c6:2/white-dot:r3c1r3c2:1/black-dot:r3c2r4c2:2/black-dot:r3c4r3c5:2/black-dot:r3c4r4c4:2/white-dot:r3c6r4c6:1/black-dot:r4c3r4c4:2/black-dot:r4c3r5c3:2/white-dot:r4c4r4c5:1/white-dot:r4c4r5c4:1/black-dot:r4c5r5c5:2/black-dot:r5c2r6c2:2/white-dot:r5c3r5c4:1/black-dot:r5c4r5c5:2/black-dot:r5c6r6c6:2/white-dot:r6c1r6c2:1/white-dot:r6c3r6c4:1/white-dot:r6c4r6c5:1/non-consecutive/negative-ratio/givens:000000-000000-000006-000000-000000-000000',
  },
  {
    name: 'XV',
    about: 'Tens and fives',
    setup:
      'sudoku6/xv:r1c4r2c4:V/xv:r1c5r2c5:X/xv:r2c2r3c2:X/xv:r2c3r2c4:V/xv:r3c1r3c2:X/xv:r3c2r3c3:V/xv:r3c5r3c6:V/xv:r4c1r4c2:V/xv:r4c2r5c2:V/xv:r4c5r4c6:V/xv:r4c6r5c6:X/xv:r5c2r5c3:V/xv:r5c4r6c4:V/xv:r6c3r6c4:X/xv:r6c5r6c6:V/negative-xv/givens:300000-000000-000002-000000-000000-000000',
  },
  {
    name: 'Odd and even',
    about: 'Circles and squares',
    setup:
      'sudoku6/odd:r6c4/odd:r4c3/odd:r2c3/odd:r5c6/even:r2c5/odd:r6c2/even:r6c1/even:r3c5/even:r6c3/even:r5c4/odd:r3c6/even:r4c2/givens:000630-000000-002000-000000-005000-000050',
  },
  {
    name: 'Little killer',
    about: 'Sums of diagonals',
    setup:
      'sudoku6/little-killer:r0c3:down-left:7/little-killer:r0c4:down-left:11/little-killer:r3c7:up-left:8/little-killer:r4c7:up-left:8/little-killer:r7c4:up-right:5/little-killer:r7c3:up-right:11/little-killer:r4c0:down-right:9/little-killer:r3c0:down-right:13/givens:200000-000000-300000-000004-400600-000000',
  },
  {
    name: 'Sandwich',
    about: 'Between 1 and 6',
    setup:
      'sudoku6/sandwich:r0c1:4/sandwich:r1c0:9/sandwich:r0c2:5/sandwich:r2c0:7/sandwich:r0c3:10/sandwich:r3c0:14/sandwich:r0c4:0/sandwich:r4c0:5/sandwich:r0c5:7/sandwich:r5c0:8/sandwich:r0c6:0/sandwich:r6c0:0/givens:000000-500000-000006-000000-000100-000000',
  },
  {
    name: 'Anti-knight',
    about: 'A rule from chess',
    setup: 'sudoku6/anti-knight/givens:200405-000000-000000-400000-100006-000002',
  },
  {
    name: 'Three lines',
    about: 'Renban, whispers and palindromes',
    setup:
      'sudoku9/whispers:r7c1r8c2r8c3r9c3r9c4:5/whispers:r2c1r2c2r3c2r3c1r4c1:5/palindrome:r1c2r2c3r3c4r3c5r2c5/palindrome:r6c4r6c5r7c6r8c6r9c5/renban:r6c8r5c8r5c9r4c9r4c8/renban:r7c3r7c2r6c2r5c1/renban:r8c7r7c7r6c6r5c6/givens:601900580-000000090-000000402-016000000-090000000-008000000-000000010-000400008-070000609',
  },
  {
    name: 'Asterisk',
    about: 'An extra region',
    setup:
      'sudoku9/extra-region:r2c5r3c3r3c7r5c2r5c5r5c8r7c3r7c7r8c5/givens:100800000-709200060-030010087-004001000-000600002-060040000-408000100-007108000-906007500',
  },
];
