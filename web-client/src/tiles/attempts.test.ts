import { expect, test } from 'vitest';
import { addDays } from '../shared/days/calendar';
import { attemptAt, saveAttempt } from './attempts';

test('the games of today and yesterday outlast any number of others, of which the last 20 are kept', () => {
  const ranked = ['2026-03-01-warmup', '2026-03-01-flock', '2026-02-28-pyramid'];
  const others = Array.from({ length: 60 }, (_, ago) => [`${addDays('2026-02-27', -ago)}-flock`, `p-${ago}`]).flat();
  for (const id of [...ranked, ...others]) saveAttempt({ id, moves: [1], tries: 1 });
  expect([...ranked, ...others].filter(attemptAt)).toEqual([...ranked, ...others.slice(-20)]);
});
