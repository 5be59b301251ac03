/** Text from an input, made safe to show: control and invisible characters become `U+001B`, and a long text is cut. */
export function printable(text: string, limit: number = 24): string {
  // The two joiners are part of emoji and of Persian words.
  const shown = text.slice(0, limit).replace(/(?![\u200C\u200D])[\p{C}\p{Zl}\p{Zp}]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  });
  return text.length > limit ? `${shown}...` : shown;
}

/** `printable`, in quotes. */
export function quoted(text: string): string {
  return `"${printable(text)}"`;
}
