// Another site shows only the rules that a link states in words.
import { absenceSentences, plainRule, ruleSentences, type Variant } from '@deduce/core/sudoku';

const HEADING = 'The rules as Deduce reads them:';

function sentencesOf(variant: Variant): string[] {
  const { lacks, fog } = variant.about ?? {};
  return [
    plainRule(variant),
    ...ruleSentences(variant),
    ...(variant.size > 9 && variant.rules.length > 0 ? ['As a number, A is 10, B is 11, and so on.'] : []),
    ...(lacks ? [`The puzzle also has ${lacks}.`] : []),
    ...(fog ? ['Right digits lift the fog.'] : []),
  ];
}

/** A setter's own words need not name every rule, so ours follow them. */
export function rulesInWords(variant: Variant): string {
  const prose = variant.about?.prose;
  return [...(prose ? [prose, '', HEADING] : []), ...sentencesOf(variant)].join('\n');
}

/** A variant without the words that `rulesInWords` gave it. They state no further rule, as a setter's may. */
export function withoutOwnWords(variant: Variant): Variant {
  const { prose = '', ...about } = variant.about ?? {};
  const start = prose.lastIndexOf(plainRule(variant));
  if (start < 0) return variant;
  const before = prose.slice(0, start);
  const own = [...sentencesOf(variant), ...absenceSentences({ ...variant, about: undefined })];
  const isOwn = (line: string): boolean => own.includes(line);
  const isHeaded = before.endsWith(`\n\n${HEADING}\n`);
  if (!(isHeaded || start === 0) || !prose.slice(start).split('\n').every(isOwn)) return variant;
  if (isHeaded) return { ...variant, about: { ...about, prose: before.slice(0, -HEADING.length).slice(0, -3) } };
  const { solution: _, ...unsolved } = about;
  // Play needs the stated solution only where the rules alone may not give it.
  return { ...variant, about: (about.unread ?? about.lacks ?? about.fog) === undefined ? unsolved : about };
}
