/**
 * Stands in for `string-width` in the bundle. yargs measures only our own help with it, which has one column to a
 * character, and the real one's Unicode tables take as long to load as Node itself.
 */
export default function helpWidth(text: string): number {
  return text.length;
}
