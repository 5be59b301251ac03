import { expect, test } from 'vitest';
import { boardOf } from '../../board/board.ts';
import { positionOf } from '../../testing/test-kit.ts';
import { describe } from '../../words/describe.ts';
import { techniqueOf } from '../catalogue.ts';
import { everyStep } from '../technique.ts';

function wordsOf(id, position, isWanted = (_step) => true) {
  const { statements, notation } = describe(
    everyStep(techniqueOf(id).find, boardOf(positionOf(position))).find(isWanted),
  );
  return [...statements.map(({ kind, text }) => `${kind}: ${text}`), notation ?? 'no notation'].join('\n');
}

test('the words for a loop with a group', () => {
  const position =
    'c1gi.b...ebfd.397.id8g.6.2.h5b1.4.i.7ci2fh...a6d5.9b..67chbad5idh1ciegf2b9e6d78.. r4c9-3 r5c9-1 r6c9-3';
  expect(wordsOf('continuous-loop', position)).toMatchInlineSnapshot(`
    "supposition: Suppose r3c7 is not 1. Then region 3 must have its 1 in r2c9 or r3c9.
    consequence: So r9c9, in the same column, is not 1, and must be 3.
    consequence: So r3c9, in the same column, is not 3, and row 3 must have its 3 in r3c7.
    consequence: So r3c7 is not 1, which is where we began: the chain is a loop.
    supposition: If instead r3c7 is 1, the loop runs backwards, and every true and false in it changes over.
    fact: Either way, r3c7 is 3 or 1. That leaves no room there for 5.
    (1)r3c7 = (1)r23c9 - (1=3)r9c9 - (3)r3c9 = (3)r3c7 - loop => r3c7<>5"
  `);
});

test('the words for ends of two digits', () => {
  const position = 'h.2..9fd1af....ibe954a62cghb..7..4a.6....ab53da..2.g8.gd9.a.hcb5bfh34ai738abi7e6d';
  expect(wordsOf('aic', position)).toMatchInlineSnapshot(`
    "supposition: Suppose r2c5 is not 7. Then row 2 must have its 7 in r2c3.
    consequence: So r5c3, in the same column, is not 7, and must be 8.
    consequence: So r5c5, in the same row, is not 8, and must be 4.
    fact: So r2c5 is 7, or else r5c5 is 4. r2c5 cannot be 4, as it either is 7 or sees a 4.
    (7)r2c5 = (7)r2c3 - (7=8)r5c3 - (8=4)r5c5 => r2c5<>4"
  `);
});

test('the words for a chain back to its start', () => {
  const position = '3ag...hf5dhb6c57ia9ef78ab...3h...4...bic...8.fd52g8c1ihi4e6.17.b7ah9....563..gi.8';
  expect(wordsOf('aic', position, ({ place }) => place.length > 0)).toMatchInlineSnapshot(`
    "supposition: Suppose r9c8 is not 2. Then it is 4.
    consequence: So r9c4, in the same row, is not 4, and column 4 must have its 4 in r1c4.
    consequence: So r1c5, in the same row, is not 4, and must be 2.
    consequence: So r9c5, in the same column, is not 2, and row 9 must have its 2 in r9c8.
    fact: But we supposed the opposite, so that was impossible: r9c8 is 2.
    (2=4)r9c8 - (4)r9c4 = (4)r1c4 - (4=2)r1c5 - (2)r9c5 = (2)r9c8 => r9c8=2"
  `);
});

test('the words for a set that reaches outwards', () => {
  const position =
    '3.7.4f...6.d9.cg1..5i...dcf.i24f1.7cd...2.6.9.f...iab49....d3...4...5..7..68.2.d. r1c2-2 r1c8-5 r1c9-2 r3c5-7 r5c2-8 r5c3-58 r6c1-5 r7c9-5 r8c7-8 r9c2-1';
  expect(wordsOf('als-chain', position)).toMatchInlineSnapshot(`
    "supposition: Suppose r7c2 is not 2. Then row 7 must have its 2 in r7c9.
    consequence: So r8c7, in the same region, is not 2. That leaves three cells of region 9 (r8c7, r9c7 and r9c9) with just three digits (1, 5 and 9). They need them all, so r9c1, which sees all their 1s and 5s, must be 7.
    fact: So r7c2 is 2, or else r9c1 is 7. r7c2 cannot be 7, as it either is 2 or sees a 7.
    (2)r7c2 = (2)r7c9 - (2=915)b9p479 - (15=7)r9c1 => r7c2<>7"
  `);
});

test('the words for a loop that locks a set', () => {
  const position = '3.i......a.6..73..5.2.c..8.if84...7cd3e7.6...gb13.....f1c..4gb829g..31d5he4.g.fc9 r5c5-1';
  expect(wordsOf('als-chain', position)).toMatchInlineSnapshot(`
    "supposition: Suppose r2c8 is not 5. Then it is 9.
    consequence: So r3c7, in the same region, is not 9. That leaves three cells of region 3 (r1c7, r2c9 and r3c7) with just three digits (2, 4 and 5). They need them all, so r1c7 is 5.
    consequence: So r2c8, in the same region, is not 5, which is where we began: the chain is a loop.
    supposition: If instead r2c8 is 5, the loop runs backwards, and every true and false in it changes over.
    fact: Either way, r1c7 or r2c9 is 2. r1c9 sees both, so it cannot be 2.
    fact: Either way, r1c7, r2c9 or r3c7 is 4. r1c9 and r3c9 see them all, so they cannot be 4.
    fact: Either way, r1c7 or r2c8 is 5. r1c8 sees both, so it cannot be 5.
    (5=9)r2c8 - (9=245)b3p167 - loop => r1c8<>5, r1c9<>24, r3c9<>4"
  `);
});

test('the words for two doubly linked sets', () => {
  const position =
    'gbe.h..638..3.g....dc.2eh79i165ch72dbc4.g1.5he7hb..c..d.2.16.3.3...e2.....7.9c... r1c4-4 r2c7-14 r2c9-1 r9c2-8 r9c7-4 r9c8-1 r9c9-6';
  expect(wordsOf('als-xz', position)).toMatchInlineSnapshot(`
    "fact: Set A is r2c5 and r2c8, in row 2. These two cells have only 1, 4 and 6 to choose from, so they use all of those but one.
    fact: Set B is r6c5, r6c6 and r6c8, in row 6. These three cells have only 1, 4, 6 and 9 to choose from, so they use all of those but one.
    fact: A and B cannot both have a 1, as each place for it in A (r2c8) sees each in B (r6c8).
    fact: A and B cannot both have a 6, as each place for it in A (r2c5) sees each in B (r6c5).
    fact: Neither set can do without both 1 and 6. So each has one of the two, and all of its other digits.
    fact: So r2c8 or r6c8 is 1. r8c8 sees both, so it cannot be 1.
    (6=41)r2c58 - (1=496)r6c568 - loop => r8c8<>1"
  `);
});

test('the words for a colour that empties a cell', () => {
  const position = '3ag...hf5dhb6c57ia9ef78ab...3h...4...bic...8.fd52g8c1ihi4e6.17.b7ah9....563..gi.8';
  expect(wordsOf('3d-medusa', position)).toMatchInlineSnapshot(`
    "supposition: Suppose r8c8 is 3, and colour each candidate that follows as true or false.
    consequence: Column 8 has only two places for a 3. r8c8 is 3, so r3c8 is not.
    consequence: Row 3 has only two places for a 3. r3c8 is not 3, so r3c9 is.
    consequence: r3c9 has only two candidates. It is 3, so it is not 4.
    consequence: Column 9 has only two places for a 4. r3c9 is not 4, so r8c9 is.
    consequence: But now r8c8 is 3 and r8c9 is 4, which leaves r8c6 with no candidate.
    consequence: More such links carry the same colour further: r3c8 is 4.
    fact: So the supposition was wrong. The links work both ways, so all that it coloured true is false.
    no notation"
  `);
});

test('the words for a blossom on a house', () => {
  const position = '2f.a.gi4eg.5.d9a26diab5f7hccdgia2efhh1f47ec9b5bi6..d1g97..b16.d1.d.f.bg9f.b7id8.a';
  expect(wordsOf('death-blossom', position)).toMatchInlineSnapshot(`
    "fact: In column 2, r2c2, r8c2 or r9c2 is 3. That is the stem: try each case in turn.
    supposition: Suppose r2c2 is 3.
    consequence: So r2c4, in the same row, is not 3, and must be 8.
    supposition: Suppose r8c2 is 3.
    consequence: So r7c3, in the same region, is not 3, and must be 8.
    supposition: Suppose r9c2 is 3.
    consequence: So r7c3, in the same region, is not 3, and must be 8.
    fact: In every case, r2c4 or r7c3 is 8. r7c4 sees both, so it cannot be 8.
    no notation"
  `);
});
