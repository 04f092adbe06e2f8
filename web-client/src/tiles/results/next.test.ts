import { expect, test } from 'vitest';
import type { Daily, PuzzleLevel } from '../../protocol';
import { nextPuzzle } from './next';

const LEVELS: PuzzleLevel[] = ['warmup', 'pyramid', 'flock'];
const today: Daily = {
  date: '2026-03-02',
  next_in_ms: 1,
  puzzles: LEVELS.map((level) => ({ id: `2026-03-02-${level}`, level })),
};

test.each<[string, PuzzleLevel, boolean, string[], string | undefined]>([
  ['2026-03-02', 'warmup', true, [], '2026-03-02-pyramid'],
  ['2026-03-02', 'warmup', true, ['2026-03-02-pyramid'], '2026-03-02-flock'],
  ['2026-03-02', 'flock', true, [], undefined],
  ['2026-03-01', 'warmup', true, [], '2026-03-02-warmup'],
  ['2026-03-01', 'flock', true, ['2026-03-02-warmup'], '2026-03-02-pyramid'],
  ['2026-03-01', 'warmup', false, [], '2026-03-01-pyramid'],
])('after %s %s, ranked %s, with %j solved, comes %s', (date, level, ranked, solved, next) => {
  expect(nextPuzzle({ date, level, ranked }, today, solved)?.id).toBe(next);
});
