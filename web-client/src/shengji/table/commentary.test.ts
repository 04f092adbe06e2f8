import { expect, test, vi } from 'vitest';
import type { Room } from '../room/room.svelte';
import type { Move } from './move.svelte';

vi.stubGlobal('navigator', { languages: [], language: 'en' });
const { statusLine } = await import('./commentary');

test('after a failed throw, the status line says whose turn it is', () => {
  const trick = [{ seat: 1, cards: ['S3'], attempted: ['SA', 'S3'] }];
  const view = { phase: 'playing', seat: 0, to_act: 2, trick };
  const room = { view, info: { seats: [] }, nameAt: (seat: number) => `seat ${seat}` };
  expect(statusLine(room as unknown as Room, {} as Move)).toBe('Waiting for seat 2 to play');
});

test('while a tryout holds its deal, the status line counts down', () => {
  const view = { phase: 'dealing', level: '2' };
  const room = { view, info: { seats: [], tryout: {} }, match: { rules: {} } };
  const line = (deadline: number | null) => statusLine({ ...room, deadline } as unknown as Room, {} as Move);
  expect(line(0)).toBe('Declare or pass: the deal waits 0 s');
  expect(line(null)).toBe('Show a 2 to name trumps');
});
