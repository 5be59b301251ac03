import { signal } from '@preact/signals';
import * as v from 'valibot';

/** A day, as `2027-01-31`. */
export const dateSchema = v.pipe(v.string(), v.isoDate());

/** The player's date at a time. */
export function dayOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const currentDay = signal(dayOf(Date.now()));

// A timer set for midnight would be late after the device has slept.
setInterval(() => (currentDay.value = dayOf(Date.now())), 1000);

/** The player's date. A component that reads it is drawn again when the day changes. */
export function today(): string {
  return currentDay.value;
}

/** "25 Dec", with the year unless it is this one; or the parts that are asked for. */
export function dayName(date: string, parts?: Intl.DateTimeFormatOptions): string {
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : 'numeric';
  return new Date(`${date}T12:00`).toLocaleDateString('en-GB', parts ?? { day: 'numeric', month: 'short', year });
}

/** The seed of a daily game: the same for everyone on that date. */
export function dailySeed(date: string, group: string): string {
  return `daily ${date} ${group}`;
}
