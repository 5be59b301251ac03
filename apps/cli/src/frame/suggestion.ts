import leven from 'leven';

/** `. Did you mean "validate"?` for the known word closest to a mistyped one, or nothing if none is close. */
export function suggestion(typed: string, known: readonly string[], prefix: string = ''): string {
  const word = typed.toLowerCase();
  const distanceTo = (candidate: string): number =>
    word.length > 2 && (candidate.startsWith(word) || word.startsWith(candidate)) ? 1 : leven(word, candidate);
  const closest = known.toSorted((a, b) => distanceTo(a) - distanceTo(b)).at(0);
  if (closest === undefined || distanceTo(closest) > Math.max(2, word.length / 3)) return '';
  return `. Did you mean "${prefix}${closest}"?`;
}
