import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { alsXz } from './als-xz.ts';

test.each([
  [
    'a WXYZ-Wing',
    'ace7d9fhb..b.a.945id.2..ag352dag836i.1..i..bd3.9d.b.1hf97..dbcabha93g4e6d5cf2ahi7',
    'WXYZ-Wing 5.5 r2c1-8',
  ],
  [
    'a WXYZ-Wing with three candidates in a cell',
    '.1.932....7.fh...i9..57...c....ie4.2.i4.b6.3..2...89...ei8.36..16.be9..4..8.fg.i5 r2c1-2',
    'WXYZ-Wing 5.6 r4c2-3',
  ],
  [
    'a doubly linked WXYZ-Wing',
    '8.d.a.3if6.c9..ae.a5i..6h7.g3hd21i6ebfe...d8194af..bcg51gh..fbcci21fgedhdhf...7a9',
    'WXYZ-Wing 5.6 r2c6-2 r9c4-3',
  ],
  [
    'a VWXYZ-Wing',
    '.he2..a..4a6.5.2...27.1..e.bia.6...58e49.af.2f73e.b.i11fi...eb.ecba9..6874hfbe91c',
    'VWXYZ-Wing 6.3 r2c8-7',
  ],
  [
    'a VWXYZ-Wing with three candidates in a cell',
    '83.2.7...g2..6....fd1.....2c.da95.2.e.bg8c..1a.7dbf.35.58...6..41f.....9.g36...1. r1c5-5 r2c6-89',
    'VWXYZ-Wing 6.4 r1c7-4 r2c7-4',
  ],
  [
    'a doubly linked VWXYZ-Wing',
    'e.64...1c.9.c.5.26.8c.fa7.ef3.5......15...36....ac6e.9.f.81c.5.3e.fd2....487eifc. r1c5-78 r4c3-2 r4c7-8 r5c1-2 r8c7-8',
    'VWXYZ-Wing 6.2 r4c7-4 r7c9-2 r8c9-1',
  ],
  [
    'a singly linked pair',
    'd96.g2c.eghaic54f2eb34.fg.ibchg..a.61fg2...3di45c6a27h319.....7hed..g..c6gb59ch41',
    'Almost locked sets 7.3 r7c6-8',
  ],
  [
    'a doubly linked pair',
    'gbe.h..638..3.g....dc.2eh79i165ch72dbc4.g1.5he7hb..c..d.2.16.3.3...e2.....7.9c... r1c4-4 r2c7-14 r2c9-1 r9c2-8 r9c7-4 r9c8-1 r9c9-6',
    'Almost locked sets 7.3 r8c8-1',
  ],
])('two sets make %s', (_, position, step) => {
  expect(stepsIn(alsXz.find, position)[0]).toBe(step);
});
