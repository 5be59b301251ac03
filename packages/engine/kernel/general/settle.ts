import { findDue } from './agenda';
import { wordOf } from './bit-sets';
import { NEEDY_CAGES, pruneDueCages, resetCages } from './cage';
import { CHANGED_CELLS, passOnChanges } from './changes';
import { CELL_WORDS, WORDS } from './limits';
import { runDuePruners } from './queue';
import { placeRequiredDigits } from './required';

// @inline
function hasChanges(): bool {
  let changes: u64 = 0;
  for (let word = 0; word < CELL_WORDS; word++) changes |= wordOf(CHANGED_CELLS, word);
  for (let word = 0; word < WORDS; word++) changes |= wordOf(NEEDY_CAGES, word);
  return changes !== 0;
}

/** Runs rounds until nothing more follows. Returns false on a contradiction, which `failure` then describes. */
export function settle(): bool {
  resetCages();
  while (passOnChanges()) {
    if (!hasChanges()) return true;
    findDue();
    if (!pruneDueCages() || !placeRequiredDigits() || !runDuePruners()) break;
  }
  return false;
}
