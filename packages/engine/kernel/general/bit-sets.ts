// Sets of cells, slots or pruners in memory. Member `m` is bit `m & 63` of word `m >> 6`.

// @inline
export function wordOf(set: usize, word: i32): u64 {
  return load<u64>(set + (word << 3));
}

// @inline
export function setWord(set: usize, word: i32, members: u64): void {
  store<u64>(set + (word << 3), members);
}

/** The lowest member that some bits of a word stand for. */
// @inline
export function firstIn(word: i32, members: u64): i32 {
  return (word << 6) + <i32>ctz(members);
}

/** 1 if the set has the member, and otherwise 0. */
// @inline
export function has(set: usize, member: i32): i32 {
  return ((<i32>load<u8>(set + (member >> 3))) >> (member & 7)) & 1;
}

// @inline
export function include(set: usize, member: i32): void {
  setWord(set, member >> 6, wordOf(set, member >> 6) | (u64(1) << member));
}

// @inline
export function exclude(set: usize, member: i32): void {
  setWord(set, member >> 6, wordOf(set, member >> 6) & ~(u64(1) << member));
}
