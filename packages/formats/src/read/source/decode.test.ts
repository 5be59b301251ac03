import { expect, test } from 'vitest';
import { isPlain } from './decode.ts';

test('a byte that needs a library is seen at every place, and no other is', () => {
  const needs = (byte) => [0, 0x22, 0x3c].includes(byte) || byte > 127;
  const bytes = [...new Array(256).keys()];
  for (let at = 0; at < 7; at++) {
    const seen = bytes.filter((byte) => !isPlain(new Uint8Array(7).fill(0x31).with(at, byte)));
    expect(seen).toEqual(bytes.filter(needs));
  }
});
