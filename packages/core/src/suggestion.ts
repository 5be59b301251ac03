import leven from 'leven';

/** `. Did you mean "validate"?` for the known word closest to a mistyped one, or nothing if none is close. */
export function suggestion(typed: string, known: readonly string[]): string {
  const word = typed.toLowerCase().replace(/^-+/u, '');
  const distanceTo = (candidate: string): number => {
    const name = candidate.replace(/^.* |^-+/u, '');
    return word.length > 2 && name !== word && (name.startsWith(word) || word.startsWith(name)) ? 1 : leven(word, name);
  };
  const closest = known.toSorted((a, b) => distanceTo(a) - distanceTo(b)).at(0);
  if (closest === undefined || distanceTo(closest) > Math.max(Math.min(2, word.length - 1), word.length / 3)) return '';
  return `. Did you mean "${closest}"?`;
}

/** The complaint about a value that is none of a flag's choices. */
export function wrongChoice(flag: string, typed: string, choices: readonly string[]): string {
  return `${flag} cannot be "${typed}"${suggestion(typed, choices) || '.'} Choose from ${choices.join(', ')}.`;
}
