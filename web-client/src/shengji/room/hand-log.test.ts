import { expect, test } from 'vitest';
import type { TableEvent } from '../../protocol';
import { HandLog } from './hand-log.svelte';

const play = (seat: number) => ({ seat, cards: [`S${seat + 3}`] });
const played = (...seats: number[]): TableEvent[] => seats.map((seat) => ({ type: 'played', ...play(seat) }));
const won = (): TableEvent => ({ type: 'trick_won', seat: 3, points: 5 });

function logOf(...events: TableEvent[]): HandLog {
  const log = new HandLog();
  for (const event of events) log.add(event);
  return log;
}

test('the tricks that an update finishes include what was on the table, and no unfinished one', () => {
  const update = [...played(2, 3), won(), ...played(3, 0, 1, 2), won(), ...played(3)];
  expect(logOf(...played(1, 2, 3, 0), won(), ...played(0, 1), ...update).finishedBy(update)).toEqual([
    { plays: [0, 1, 2, 3].map(play), winner: 3, points: 5 },
    { plays: [3, 0, 1, 2].map(play), winner: 3, points: 5 },
  ]);
});

test('a take-back returns its cards and the points of the trick that it reopens', () => {
  const trick = [...played(0, 1, 2, 3), won()];
  const log = logOf(...trick);
  expect(log.takenBy((seat) => seat === 3)).toEqual(['S5']);
  log.add({ type: 'taken_back', seat: 2, plays: [play(2), play(3)] });
  expect([log.played, log.takenBy(() => true), log.finishedBy(trick)]).toEqual([['S3', 'S4'], [], []]);
});

test('a new hand forgets the old one', () => {
  const started = { type: 'hand_started' } as TableEvent;
  expect(logOf(...played(2), started, ...played(0)).played).toEqual(['S3']);
});

test('each bury starts the passes afresh', () => {
  const buried: TableEvent = { type: 'buried', seat: 0 };
  expect(logOf(buried, { type: 'passed', seat: 1 }, buried, { type: 'passed', seat: 3 }).passed).toEqual([3]);
});
