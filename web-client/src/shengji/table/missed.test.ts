import { expect, test } from 'vitest';
import type { TableEvent } from '../../protocol';
import { tricksIn } from './missed';

const play = (seat: number) => ({ seat, cards: [`S${seat + 3}`] });
const played = (...seats: number[]): TableEvent[] => seats.map((seat) => ({ type: 'played', ...play(seat) }));
const won: TableEvent = { type: 'trick_won', seat: 3, points: 5 };

test('the first trick includes what was on the table, and an unfinished one is left out', () => {
  const events = [...played(2, 3), won, ...played(3, 0, 1, 2), won, ...played(3)];
  expect(tricksIn(events, [play(0), play(1)])).toEqual([
    { plays: [0, 1, 2, 3].map(play), winner: 3, points: 5 },
    { plays: [3, 0, 1, 2].map(play), winner: 3, points: 5 },
  ]);
});

test('a new hand forgets the old one', () => {
  const started: TableEvent = {
    type: 'hand_started',
    hand_no: 2,
    level: '2',
    levels: [],
    banker: 0,
    first: 0,
    redeals: 0,
  };
  const tricks = tricksIn([started, ...played(0, 1, 2, 3), won], [play(2)]);
  expect(tricks.map(({ plays }) => plays)).toEqual([[0, 1, 2, 3].map(play)]);
});
