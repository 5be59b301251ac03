/**
 * Stands in for `string-width` in the bundle. yargs measures only our own help with it, which has one column to a
 * character. The real one's Unicode tables take as long to load as Node itself, which would put a run on one puzzle over
 * its limit of four times `node -e 0`.
 */
export default function helpWidth(text: string): number {
  return text.length;
}
