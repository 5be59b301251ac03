import { bitIndex, VECTOR } from './layout';

/** For the house being tested: the digits of each of its cells, and the cell that each digit is matched to. */
const CANDIDATES = memory.data(9 * 4, 4);
const HOLDERS = memory.data(9 * 4, 4);
/** The digits of every cell. */
const CELL_DIGITS = memory.data(81 * 4, 4);

let unmatched: u32 = 0;
let unasked: u32 = 0;

/** Finds a digit for a cell of the house, moving other cells to other digits if it must. */
function seat(place: u32): bool {
  const digits = load<u32>(CANDIDATES + place * 4);
  if (digits & unmatched) {
    const free = ctz(digits & unmatched);
    unmatched ^= 1 << free;
    store<u32>(HOLDERS + free * 4, place);
    return true;
  }
  while (digits & unasked) {
    const digit = ctz(digits & unasked);
    unasked ^= 1 << digit;
    if (seat(load<u32>(HOLDERS + digit * 4))) {
      store<u32>(HOLDERS + digit * 4, place);
      return true;
    }
  }
  return false;
}

/** The house's cells are `first + step * (0 to 2) + leap * (0 to 2)`. */
function canComplete(first: u32, step: u32, leap: u32): bool {
  unmatched = 0o777;
  for (let place: u32 = 0; place < 9; place++) {
    store<u32>(CANDIDATES + place * 4, load<u32>(CELL_DIGITS + (first + step * (place % 3) + leap * (place / 3)) * 4));
    unasked = 0o777;
    if (!seat(place)) return false;
  }
  return true;
}

/** Whether, in every house, the nine digits can go to nine different cells. No sweep sees that they cannot. */
export function housesCanBeCompleted(frame: usize): bool {
  for (let cell = 0; cell < 81; cell++) {
    const byte = frame + (bitIndex(cell) >> 3);
    const bit = (<u32>bitIndex(cell)) & 7;
    let digits: u32 = 0;
    for (let digit: u32 = 0; digit < 9; digit++)
      digits |= (((<u32>load<u8>(byte + <usize>digit * VECTOR)) >> bit) & 1) << digit;
    store<u32>(CELL_DIGITS + <usize>cell * 4, digits);
  }
  for (let house: u32 = 0; house < 9; house++) {
    if (!canComplete(9 * house, 1, 3) || !canComplete(house, 9, 27)) return false;
    if (!canComplete(27 * (house / 3) + 3 * (house % 3), 1, 9)) return false;
  }
  return true;
}
