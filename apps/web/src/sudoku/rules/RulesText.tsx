import './rules.css';
import { NO_REGION, ruleSentences, symbolOf, type Variant } from '@deduce/core/sudoku';
import type { JSX } from 'preact';

/** The rule that every Sudoku has. */
export function plainRule({ size, regions }: Variant): string {
  const houses = regions.every((region) => region === NO_REGION) ? 'row and column' : 'row, column and region';
  const digits = size > 9 ? `1 to 9 and ${size > 10 ? 'A to ' : ''}${symbolOf(size)}` : `1 to ${size}`;
  return `Each ${houses} holds ${digits} once.`;
}

/** All that there is to say of a puzzle's rules: the setter's words, and those that are in force. */
export function RulesText({ variant }: { variant: Variant }): JSX.Element {
  const { title, author, prose, unread } = variant.about ?? {};
  return (
    <div class="rules-text stack">
      {(title ?? author) && (
        <p>
          <b>{title}</b> {author && <span class="muted">by {author}</span>}
        </p>
      )}
      {prose && <blockquote>{prose}</blockquote>}
      {prose && <h3>The rules that Deduce follows</h3>}
      <ul>
        {[plainRule(variant), ...ruleSentences(variant)].map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
        {variant.size > 9 && variant.rules.length > 0 && <li>As a number, A is 10, B is 11, and so on.</li>}
      </ul>
      {unread && <p class="problem-text">It has drawings that are not shown, and may state more rules: {unread}.</p>}
    </div>
  );
}
