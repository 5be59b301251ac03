import type { Reading } from '../../entry.ts';

/** What a pattern claims, and how that is read. `read` may still decline, with `undefined`. */
interface Claim {
  /** It has no groups that capture, no flags but `i`, and takes linear time. */
  pattern: RegExp;
  read: (text: string) => Reading | undefined;
}

/**
 * A way to write one whole puzzle. It declines an input, or else reads all of it or gives the problem: nothing that it
 * has claimed is read in a simpler way, which could lose a rule.
 */
export interface Notation {
  /** In a line or a string. `read` gets the text that the pattern matches. */
  inText?: Claim;
  /** In a link that the pattern is found in. `read` gets the whole link, without the wrapping of a mail filter. */
  inLink?: Claim;
  /** In an object that has this key. `read` gets it as `JSON.parse` would give it. */
  inRecord?: { key: string; read(data: Record<string, unknown>): Reading | undefined };
}
