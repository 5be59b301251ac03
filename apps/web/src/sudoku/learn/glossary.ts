/** Each word of the lessons, what shows that a text uses it, and its meaning. The basic ones come first. */
const GLOSSARY: [word: string, use: RegExp, meaning: string][] = [
  ['r4c7', /r\d+c\d/i, 'The cell in row 4, counted from the top, and column 7, counted from the left.'],
  [
    'Region',
    /region/i,
    'A block of cells inside a thick border. They are numbered across and then down, from 1 at the top left.',
  ],
  ['House', /\bhouse/i, 'A row, a column or a region. Each holds every digit once.'],
  ['Line', /\blines?\b/i, 'A row or a column, unless it is one that a rule draws.'],
  ['Given', /\ba given/i, 'A digit that the puzzle started with.'],
  ['Candidate', /candidate/i, 'A digit that a blank cell could still take. The board shows them small.'],
  [
    'Place',
    /\bplaces\b|(a|one|single|only|every) place\b/i,
    'A cell of a house in which a digit is still a candidate.',
  ],
  [
    'Sees',
    /\bsees?\b(?! without)|seeing/i,
    'Two cells see each other when they cannot hold the same digit, as in one row, column or region.',
  ],
  ['Scan', /\bscan\b/i, 'To take one digit, and cross out by eye the cells that see it.'],
  [
    'Highlight',
    /highlight/i,
    'In a game or a drill, Colour lights the cells where a digit is a candidate, or those with two candidates.',
  ],
  ['Single', /one single/i, 'A cell with one candidate left, or a digit with one place left in a house.'],
  ['Naked', /naked/i, 'The pattern’s cells have no candidates but its own, so it is in plain view.'],
  ['Hidden', /hidden/i, 'The pattern’s cells have other candidates too, which hide it.'],
  ['Direct', /\bdirect\b/i, 'The pattern leads straight to a digit that you can place.'],
  [
    'X-Wing, Swordfish, Jellyfish',
    /finned|like an x-wing/i,
    'Two, three or four rows whose places for a digit lie in just as many columns, or the other way round.',
  ],
  ['Fin', /\bfins?\b/i, 'An extra place that keeps such a pattern from being complete.'],
  [
    'Skyscraper, kite',
    /skyscrapers and|for a skyscraper/i,
    'Two houses with two places each for a digit, where an end of one sees an end of the other.',
  ],
  ['Pivot and pincers', /pivot/i, 'The middle cell of a wing, and the two cells with two candidates that it sees.'],
  [
    'XY-Wing',
    /an xy-wing/i,
    'Three cells with the candidates XY, XZ and YZ, where the first sees the others. One of those two must be Z.',
  ],
  [
    'Unique rectangle',
    /(a|of a) unique rectangle/i,
    'Four cells in two rows, two columns and two regions, which must not end up with only two digits.',
  ],
  ['Proper puzzle', /proper/i, 'One with exactly one solution. Patterns that rely on that do not work in any other.'],
  [
    'Type',
    /type \d/i,
    'Solvers number a pattern’s forms by its extra candidates. In type 1 they are in one cell, in type 2 they are one digit, and in type 3 they join a naked pair or triple. In type 4, one of the pattern’s digits has no place outside it.',
  ],
  ['Bivalue', /bivalue/i, 'Having exactly two candidates. BUG is short for bivalue universal grave.'],
  [
    'True and false',
    /\b(true|false)\b/i,
    'A candidate is true if it is the cell’s digit in the solution, and false if not.',
  ],
  [
    'Strong link',
    /\blink/i,
    'Two candidates of which at least one is true: the only two in a cell, or a digit’s only two places in a house.',
  ],
  [
    'Weak link',
    /weak link|chain/i,
    'Two candidates of which at most one is true: any two in a cell, or one digit in two cells that see each other.',
  ],
  [
    'Chain',
    /chain/i,
    'A run of candidates in which each decides the next: this is false, so that is true, so the next is false.',
  ],
  [
    'Colouring',
    /colouring/i,
    'Marking linked candidates in two colours, so that one colour is all true and the other all false.',
  ],
  ['Group', /\bgroup/i, 'A digit’s two or three places where a line crosses a region, taken as one place.'],
  [
    'Almost locked set (ALS)',
    /almost locked|\bals\b/i,
    'Cells of one house with one more digit than there are cells, such as 12 and 23. One cell with two candidates is the smallest.',
  ],
  [
    'WXYZ-Wing',
    /wxyz/i,
    'An ALS-XZ in which one set is a single cell, and the other has three cells. With four, it is a VWXYZ-Wing.',
  ],
  ['Nishio', /nishio/i, 'A forcing chain that follows just one digit, until it contradicts itself.'],
  ['Cage', /cage/i, 'Cells inside a dashed border. Their digits all differ, and add up to the number in its corner.'],
  ['Combination', /combination/i, 'A set of different digits that makes a cage’s sum, in any order.'],
  ['Rule of 45', /rule of 45/i, 'The digits 1 to 9 add up to 45, and so does every house.'],
  [
    'Innie and outie',
    /innie/i,
    'A cell of a house that its cages leave uncovered, and a cell of those cages that lies outside the house.',
  ],
  ['Jigsaw', /jigsaw/i, 'A Sudoku whose regions have irregular shapes.'],
  ['Peer', /\bpeer/i, 'A cell that another cell sees.'],
  ['Diagonal', /diagonal/i, 'Where it is drawn, a line from corner to corner that holds every digit once.'],
  ['Thermometer', /thermometer/i, 'A grey line along which digits rise, from the round bulb to the tip.'],
  ['Arrow', /arrow/i, 'The digits along it add up to the number in its circle.'],
  [
    'German whisper',
    /whisper/i,
    'A green line on which neighbours differ by at least 5. So they are low (1 to 4) and high (6 to 9) in turn.',
  ],
  ['Dot', /\bdots?\b/i, 'The two digits beside a white dot differ by 1. At a black dot, one is twice the other.'],
  ['Palindrome', /palindrome/i, 'A grey line whose digits read the same from either end.'],
  ['Clone', /clone/i, 'A shape that repeats another, digit for digit.'],
  ['Renban', /renban/i, 'A line of consecutive digits, in any order.'],
  [
    'Little killer, region sum, X',
    /little killer/i,
    'More rules that give a sum: along a diagonal, along a line within each region, and 10 for two neighbours.',
  ],
  [
    'Eureka notation',
    /=>/i,
    'A chain in short: (5)r1c2 is a candidate, = is a strong link, - is a weak link, and <> means “is not”.',
  ],
];

/** The words that a text uses, and those that their meanings use, each with its meaning. */
export function wordsIn(text: string): string[][] {
  const usedIn = (words: string): typeof GLOSSARY => GLOSSARY.filter(([, use]) => use.test(words));
  const used = usedIn(text);
  const fuller = [text, ...used.map(([, , meaning]) => meaning)].join(' ');
  return usedIn(fuller).length > used.length ? wordsIn(fuller) : used.map(([word, , meaning]) => [word, meaning]);
}
