/** Puzzles 0 and 1 of the seed "tests", and their solutions. */
export const A = '19..8.......3..8...7..42.........6.46..2......5476............2....713.8.4...8.97';
export const SOLVED_A = '193687425462395871578142936237819654619254783854763219781936542925471368346528197';
export const B = '.96.....47314....9...6..1...7..3.2.......45..41.....7......6...2..19....9...5..8.';
export const SOLVED_B = '596318724731425869842679135675931248329784516418562973157846392284193657963257481';

/** The objects of some JSON Lines. */
export function recordsOf(text: string): Record<string, unknown>[] {
  return (text.match(/.+/g) ?? []).map((line) => JSON.parse(line) as Record<string, unknown>);
}
