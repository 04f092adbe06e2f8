/** Dates are the server's `YYYY-MM-DD`. They are worked on in UTC, so that the device's time zone can't shift them. */

const DAY_MS = 86_400_000;
export const ARCHIVE_DAYS = 365;

export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const firstOfMonth = (date: string) => `${date.slice(0, 8)}01`;

/** The days of a date's month. */
export const daysOfMonth = (date: string) =>
  Array.from({ length: 31 }, (_, day) => addDays(firstOfMonth(date), day)).filter((day) =>
    day.startsWith(date.slice(0, 8)),
  );

/** From 0 for Monday. */
export const weekday = (date: string) => (new Date(date).getUTCDay() + 6) % 7;

export const dateText = (
  date: string,
  tag: string,
  parts: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' },
) => new Date(date).toLocaleDateString(tag, { ...parts, timeZone: 'UTC' });

/** As 1:05, or 2:01:05. */
export function durationText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, place) => String(part).padStart(place ? 2 : 1, '0')).join(':');
}
