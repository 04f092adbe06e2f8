import { expect, test } from 'vitest';
import { addDays, daysOfMonth, durationText, weekday } from './calendar';

test('days run over the ends of months and years', () => {
  expect(addDays('2027-01-01', -1)).toBe('2026-12-31');
  expect(['2027-02-10', '2028-02-29', '2026-12-31'].map((date) => daysOfMonth(date).length)).toEqual([28, 29, 31]);
  expect(['2026-12-21', '2026-12-27'].map(weekday)).toEqual([0, 6]);
});

test('a duration shows hours only when it has some', () => {
  expect([999, 65_000, 3_599_999, 90_065_000].map(durationText)).toEqual(['0:00', '1:05', '59:59', '25:01:05']);
});
