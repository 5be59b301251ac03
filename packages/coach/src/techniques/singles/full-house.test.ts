import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { fullHouse } from './full-house.ts';

test.each([
  [
    'in a column',
    'dc12eh6gif2eai7hd389gcfdb5a.hb97..fd.f948.g.21g4fb3ihei5hgc.4..2dc8.fe9.gafe4...8 r7c6-1',
    ['Full house 1.0 r8c5=1'],
  ],
  [
    'in a region',
    '..dg68...f.5di2.....95.a.6de4....f7ag6..1d...1i.fg.4..dbf...13gheac279dfi3ga46h52 r4c5-3',
    ['Full house 1.0 r3c5=3'],
  ],
  [
    'in a row',
    'achbd59fg27eiaf.8.i64h7cae.gdbf91835ch6.5..i1eia..87b.fegah9.d.dbi...5a881ceb46gi r2c9-3',
    ['Full house 1.0 r3c9=2'],
  ],
])('full-house: %s', (_, position, steps) => {
  expect(stepsIn(fullHouse.find, position)).toEqual(steps);
});

test('full-house is spoilt by a few more candidates', () => {
  const positions = [
    'dc12eh6gif2eai7hd389gcfdb5a.hb97..fd.f948.g.21g4fb3ihei5hg..4..2dc8.fe9.gafe4...8 r7c6-1',
    '..dg68...f.5.i2.....95.a.6de4....f7ag6..1d...1i.fg.4..dbf...13gheac279dfi3ga46h52 r4c5-3',
    'achbd59fg27eiaf.8.i64h7c.e.gdbf91835ch6.5..i1eia..87b.fegah9.d.dbi...5a881ceb46gi r2c9-3',
  ];
  expect(positions.flatMap((position) => stepsIn(fullHouse.find, position))).toEqual([]);
});
