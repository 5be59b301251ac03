const DAY_MS = 86_400_000;

/** The date some days after another. Dates are reckoned in UTC, where every day is as long as the next. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The first day of the month that is some months after a date's. */
export function addMonths(date: string, months: number): string {
  const [year, month] = date.split('-').map(Number);
  return new Date(Date.UTC(year, month - 1 + months)).toISOString().slice(0, 10);
}

/** The days of a date's month, after a gap for each weekday, from Monday, that comes before its first. */
export function monthOf(date: string): (string | undefined)[] {
  const first = addMonths(date, 0);
  const gaps = (new Date(first).getUTCDay() + 6) % 7;
  const days = (Date.parse(addMonths(date, 1)) - Date.parse(first)) / DAY_MS;
  return Array.from({ length: gaps + days }, (_, index) => (index < gaps ? undefined : addDays(first, index - gaps)));
}

/** How many days in a row have a daily won, up to and with `date`. */
export function streakOn(won: ReadonlySet<string>, date: string): number {
  let days = 0;
  while (won.has(addDays(date, -days))) days++;
  return days;
}

/** The streak that is running. Today does not break it while its daily can still be won. */
export function currentStreak(won: ReadonlySet<string>, today: string, hasEndedToday: boolean): number {
  return streakOn(won, hasEndedToday ? today : addDays(today, -1));
}

/** The longest run of days won. */
export function bestStreak(won: ReadonlySet<string>): number {
  return Math.max(0, ...[...won].filter((day) => !won.has(addDays(day, 1))).map((day) => streakOn(won, day)));
}

/** Whether text is a date that exists, written as `2027-01-31`. */
export function isDay(text: string): boolean {
  return /^[12]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}
