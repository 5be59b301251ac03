/** A number with its thousands set apart, whatever the locale. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 puzzle`, `2,000 puzzles`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** The text with its first letter in upper case. A cell's name stays as it is. */
export function capitalised(text: string): string {
  return text.replace(/^(?!r\d+c\d)./u, (first) => first.toUpperCase());
}
