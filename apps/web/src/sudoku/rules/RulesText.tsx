import './rules.css';
import { mayHaveMoreRules, plainRule, ruleSentences, type Variant } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { FOG_RULE } from '../open/verdict.ts';

/** All that there is to say of a puzzle's rules: the setter's words, and those that are in force. */
export function RulesText({ variant }: { variant: Variant }): JSX.Element {
  const { title, author, prose, unread, lacks, drawings, hidden, solution } = variant.about ?? {};
  const hasWords = Boolean(title ?? prose);
  return (
    <div class={`rules-text stack ${hasWords ? 'setters' : ''}`} tabIndex={hasWords ? 0 : undefined}>
      {(title ?? author) && (
        <p>
          <b>{title}</b> {author && <span class="muted">by {author}</span>}
        </p>
      )}
      {prose && <blockquote>{prose}</blockquote>}
      {mayHaveMoreRules(variant) && <strong class="muted">The rules that AutoScan follows</strong>}
      <ul>
        {[plainRule(variant), ...ruleSentences(variant)].map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
        {variant.size > 9 && variant.rules.length > 0 && <li>As a number, A is 10, B is 11, and so on.</li>}
      </ul>
      {hidden && <p class="muted">{FOG_RULE}</p>}
      {lacks && <p class="muted">The puzzle also has {lacks}, which AutoScan does not follow.</p>}
      {unread && drawings && <p class="muted">AutoScan cannot read what the setter drew: {unread}.</p>}
      {unread && !drawings && (
        <p class="problem-text">It has drawings that are not shown, and may state more rules: {unread}.</p>
      )}
      {solution && (unread ?? lacks) && <p class="muted">The setter’s solution judges the win.</p>}
    </div>
  );
}
