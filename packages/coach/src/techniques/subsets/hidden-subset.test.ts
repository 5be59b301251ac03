import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { directHiddenPair, directHiddenTriple, hiddenPair, hiddenQuad, hiddenTriple } from './hidden-subset.ts';

test.each([
  [
    'in a column',
    '2dhfgc195..6..9.h31ci..8..fd.g896.3a..3.4.8gi9h1..7..4h.d.6...7..5.h...2..b7.4..h',
    ['Hidden pair 3.4 r5c6-1 r7c6-1'],
  ],
  [
    'in a region',
    '2d..817...3.....2...5.c2..159......4............3.82..46.h.e3977.....54h.e8.....b r9c1-1 r9c4-1 r9c5-1',
    ['Hidden pair 3.4 r8c3-12'],
  ],
  [
    'in a row',
    '3.76.8..e8.6g....2..i1c.hfg..297c5h6ef32ha..dg98d....abhec..4.i6gdh...e3ica54.f.8',
    ['Hidden pair 3.4 r3c2-4 r3c6-4'],
  ],
])('hidden-pair: %s', (_, position, steps) => {
  expect(stepsIn(hiddenPair.find, position)).toEqual(steps);
});

test('hidden-pair is spoilt by a few more candidates', () => {
  const position = '3.76.8..e8.6g....2..i1c.hfg..297c5h6.f32ha..dg98d....abhec..4.i6gdh...e3ica54.f.8';
  expect(stepsIn(hiddenPair.find, position)).toEqual([]);
});

test('hidden-triple', () => {
  const position = '..8.7.93f...65ig..g6ih.35d.9gbed1..c4c5bf8a7ifh1icgd2e1...852.g......3.4.2..9..5. r1c2-4';
  expect(stepsIn(hiddenTriple.find, position)).toEqual(['Hidden triple 4.0 r8c8-16']);
});

test('hidden-triple is spoilt by a few more candidates', () => {
  const position = '..8.7.93f...65ig..g6.h.35d.9gbed1..c4c5bf8a7ifh1icgd2e1...852.g......3.4.2..9..5. r1c2-4';
  expect(stepsIn(hiddenTriple.find, position)).toEqual([]);
});

test('hidden-quad', () => {
  const position = '..5cg....g..84..5c9.3...7..c.2......4..28...55.h79.....eidf83..6.7ic.e4h83d5.7.96 r4c2-16 r5c2-16';
  expect(stepsIn(hiddenQuad.find, position)).toEqual(['Hidden quad 5.4 r1c2-126 r3c2-126']);
});

test('hidden-quad is spoilt by a few more candidates', () => {
  const position = '..5cg.......84..5c9.3...7..c.2......4..28...55.h79.....eidf83..6.7ic.e4h83d5.7.96 r4c2-16 r5c2-16';
  expect(stepsIn(hiddenQuad.find, position)).toEqual([]);
});

test('direct-hidden-pair', () => {
  const position = 'h2c9..f.1a57f.8.c.6di........87...4f..f.h....4.ab6...3ch.....6.g1.h3f...9f45.73.8 r2c5-4';
  expect(stepsIn(directHiddenPair.find, position)).toEqual(['Direct hidden pair 2.0 r2c5=2']);
});

test('direct-hidden-pair is spoilt by a few more candidates', () => {
  const position = 'h2c9..f.1a57f.8.c.6di........87...4f..f.h....4.ab6...3ch.....6.g1.h3f...9f45.73.8';
  expect(stepsIn(directHiddenPair.find, position)).toEqual([]);
});

test('direct-hidden-triple', () => {
  const position = '..i..h74..54..c..81.8..43......56a..6i531g4h2..a..b57feh..39...91.7.eh..4.2f8ai5.';
  expect(stepsIn(directHiddenTriple.find, position)).toEqual(['Direct hidden triple 2.5 r4c3=7']);
});

test('direct-hidden-triple is spoilt by a few more candidates', () => {
  const position = '..i..h74..54..c..81.8..43......56a..6i531g4.2..a..b57feh..39...91.7.eh..4.2f8ai5.';
  expect(stepsIn(directHiddenTriple.find, position)).toEqual([]);
});
