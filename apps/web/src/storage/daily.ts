/** The player's date, as `2027-01-31`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The seed of a daily game: the same for everyone on that date. */
export function dailySeed(date: string, group: string): string {
  return `daily ${date} ${group}`;
}
