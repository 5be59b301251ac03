import { capitalised } from '@deduce/core';
import { absenceSentences, boxedVariant, ruleNames, ruleSentences, type Variant } from '@deduce/core/sudoku';
import { lookOf } from '../inks.ts';
import { wordingOf } from '../words.ts';

/** One sort of rule: what it says, and a few grids that each have just one such rule. */
export interface GlossaryEntry {
  sentences: Set<string>;
  samples: Variant[];
}

const SAMPLES = 20;

/** Each sort of rule that some variants use, under its name. */
export function glossaryOf(variants: readonly Variant[]): Map<string, GlossaryEntry> {
  const distinct = new Map(variants.map((variant) => [wordingOf(variant).sentences.join(), variant]));
  const glossary = new Map<string, GlossaryEntry>();
  for (const { size, regions, rules } of distinct.values()) {
    for (const own of [[], ...rules.map((rule) => [rule])]) {
      const sample = { size, regions, rules: own };
      const alone = own.length === 0 ? sample : boxedVariant(size, own);
      const [word] = ruleNames(alone);
      if (word === undefined) continue;
      const entry = glossary.get(capitalised(word)) ?? { sentences: new Set(), samples: [] };
      glossary.set(capitalised(word), entry);
      // What the lack of a mark means differs from puzzle to puzzle, so it is left to each puzzle's own words.
      const sentences = ruleSentences(alone, lookOf).filter((each) => !absenceSentences(alone).includes(each));
      for (const sentence of sentences) entry.sentences.add(sentence);
      if (entry.samples.length < SAMPLES) entry.samples.push(sample);
    }
  }
  return glossary;
}
