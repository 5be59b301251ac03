import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { nakedPair, nakedQuad, nakedTriple } from './naked-subset.ts';

test.each([
  [
    'in a column',
    'c.dg68...f.5di2...b.95ca.6de4..hcf7ag6..1d...1i.fge4..dbfhei13gheac279dfi3ga46h52',
    ['Naked pair 3.0 r5c9-38'],
  ],
  [
    'in a region',
    '...i..h5.572cah6d98.ie.4..3..hf5....a26.9..h5.5.8.1..f..e.h913..h7a36ei.c9a..e.f8 r9c5-2',
    ['Naked pair 3.0 r4c1-4 r6c1-4'],
  ],
  [
    'in a row',
    '....68...f.5..2.....95.a.6..4.....7a.6..1....1.....4........13....c279...3.a46.52',
    ['Naked pair 3.0 r9c1-78'],
  ],
])('naked-pair: %s', (_, position, steps) => {
  expect(stepsIn(nakedPair.find, position)).toEqual(steps);
});

test('naked-pair is spoilt by a few more candidates', () => {
  const positions = [
    'c.dg68...f.5di2...b.95ca.6de4..hcf7ag6..1d...1i.fg.4..dbfhei13gheac279dfi3ga46h52',
    '...i..h5.572cah6d98..e.4..3..hf5....a26.9..h5.5.8.1..f..e.h913..h7a36ei.c9a..e.f8 r9c5-2',
    '....68...f.5..2.....95.a.6..4.....7a.6..1....1.....4........13....c279...3..46.52',
  ];
  expect(positions.flatMap((position) => stepsIn(nakedPair.find, position))).toEqual([]);
});

test('naked-triple', () => {
  const position = '2cei7hdafa87f3d9be6i4ab578ccaf8..25.g..ce.1f.5...16c..47a58cfi2i52.fah3.hfc...e.1';
  expect(stepsIn(nakedTriple.find, position)).toEqual(['Naked triple 3.6 r6c9-47']);
});

test('naked-triple is spoilt by a few more candidates', () => {
  const position = '2ce.7hdafa87f3d9be6i4ab578ccaf8..25.g..ce.1f.5...16c..47a58cfi2i52.fah3.hfc...e.1';
  expect(stepsIn(nakedTriple.find, position)).toEqual([]);
});

test('naked-quad', () => {
  const position =
    '.51.d8i.b.879..d1.bdi.6.h3.eg...4b.1d2....c..9a3...7.dhc42a65..gf2..iad3aied7c6b8 r3c6-5 r5c6-5 r5c9-5';
  expect(stepsIn(nakedQuad.find, position)).toEqual(['Naked quad 5.0 r5c4-568']);
});

test('naked-quad is spoilt by a few more candidates', () => {
  const position =
    '.51.d8i.b.879..d1.bdi.6.h3.eg...4b.1d2....c..9a3...7.dhc42.65..gf2..iad3aied7c6b8 r3c6-5 r5c6-5 r5c9-5';
  expect(stepsIn(nakedQuad.find, position)).toEqual([]);
});
