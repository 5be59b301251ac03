import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { aic, groupedChain, xChain, xyChain } from './chain.ts';

test.each([
  [
    'X-Chain',
    xChain,
    '.dbf.hi5g9eh4g231f...e.9hb4b.6i5d.8.e9.h614.2h1d.b.fie.2i.d...h.h.29..d.4.5a8.b.9',
    'X-Chain 6.6 r8c3-3',
  ],
  [
    'XY-Chain',
    xyChain,
    'ad75fh32ic9bagdf..fe8icbagdif5bdc.1.2ac7hei4f8gd6..5cb.2a4.6..3.hf32.d.1dc9h..bf.',
    'XY-Chain 7.1 r7c1-5',
  ],
])('an %s takes its digit from the cells that see both ends', (_, technique, position, step) => {
  expect(stepsIn(technique.find, position)[0]).toBe(step);
});

test.each([
  [
    'of one digit',
    '.dbf.hi5g9eh4g231f...e.9hb4b.6i5d.8.e9.h614.2h1d.b.fie.2i.d...h.h.29..d.4.5a8.b.9',
    'Alternating inference chain 7.0 r8c3-3',
  ],
  [
    'of two digits',
    'h.2..9fd1af....ibe954a62cghb..7..4a.6....ab53da..2.g8.gd9.a.hcb5bfh34ai738abi7e6d',
    'Alternating inference chain 7.1 r2c5-4',
  ],
  [
    'in one cell',
    'b.68a.eig..a..9hf3...f5.142.9...6.7.1.4...f5.f7.......d1.3f.7..3f....41...8.41..6 r4c4-25 r4c9-8 r5c6-3 r6c3-5 r6c4-29 r6c6-238 r6c9-89',
    'Alternating inference chain 7.1 r6c5-23',
  ],
])('the simplest mixed chain has ends %s', (_, position, step) => {
  expect(stepsIn(aic.find, position)[0]).toBe(step);
});

test.each([
  [
    'of one digit',
    '.he2..a..4a6.5.2...27.1..e.bia.6...58e49.af.2f73e.b.i11fi...eb.ecba9..6874hfbe91c',
    'Grouped chain 7.1 r1c5-3',
  ],
  [
    'of two digits',
    '.134......b9.8.4....h.2..6.ie486....af7i3.5..8cb..1...2.a.9..7e..fb.5..1.95.a.2..',
    'Grouped chain 7.2 r6c9-9',
  ],
  [
    'in one cell',
    '1.ig....eg.2.5....f.e8...27bagec64hic64ih7b5aie8.....3d7...e3.852.3.h...h9c1.d5.b r1c8-6 r2c2-4 r2c7-6 r2c8-46 r3c5-9 r7c5-6 r7c8-6 r8c5-6 r8c7-6 r8c8-67',
    'Grouped chain 7.2 r2c6-3',
  ],
])('the simplest grouped chain has ends %s', (_, position, step) => {
  expect(stepsIn(groupedChain.find, position)[0]).toBe(step);
});

test.each([
  [
    'aic',
    aic,
    '3ag...hf5dhb6c57ia9ef78ab...3h...4...bic...8.fd52g8c1ihi4e6.17.b7ah9....563..gi.8',
    'Alternating inference chain 7.2 r9c8=2 r4c8-2 r7c9-2 r9c5-2 r9c8-4',
  ],
  [
    'x-chain',
    xChain,
    'g8..4.e6ad5a7hfcb99.65..gdhf7dh.21.e8...6.2g42..d.78.f5.h..4fa.3f...hd52a4.6..ih.',
    'X-Chain 6.7 r1c4=2 r1c3-2 r1c4-39 r3c5-2 r7c4-2',
  ],
  [
    'grouped-chain',
    groupedChain,
    '8.d.a.3if6.c9..ae.a5i..6h7.g3hd21i6ebfe...d8194af..bcg51gh..fbcci21fgedhdhf...7a9',
    'Grouped chain 7.5 r9c4=2 r1c4-2 r3c4-2 r9c4-35 r9c6-2',
  ],
])('%s places a candidate to which it leads back', (_, technique, position, step) => {
  expect(stepsIn(technique.find, position).find((each) => each.includes('='))).toBe(step);
});
