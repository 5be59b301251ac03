/** The most nodes that a chain may have for the scale to add no more than this many tenths: 6, 8, 10, 14, 18, 26... */
export function longestWithin(tenths: number): number {
  return 2 + ((tenths % 2 === 0 ? 4 : 6) << (tenths >> 1));
}

/** The tenths that the scale adds for a chain of this many nodes. */
export function lengthTenths(nodes: number): number {
  let tenths = 0;
  while (nodes > longestWithin(tenths)) tenths++;
  return tenths;
}
