import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bestResults } from './api';
import { outbox } from './outbox.svelte';

vi.mock('../i18n/language.svelte', () => ({ t: { home: { solutionRefused: 'refused' } } }));
vi.mock('../net/guest.svelte', () => ({
  guest: { signed: (request: (token: string) => unknown) => request('token') },
}));

const win = { id: '2026-03-01-warmup', moves: [0, 1, 2] };
const result = { power_ups: 0, ms: 5000, ranked: true };

async function answerWith(status: number, body: unknown) {
  vi.stubGlobal('fetch', async () => ({ status, ok: status === 200, json: async () => body }));
  outbox.add(win);
  await vi.advanceTimersByTimeAsync(0);
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([
  [502, { error: 'Bad Gateway' }],
  [502, { error: { code: 502, message: 'Bad Gateway' } }],
  [502, { error: { code: 'not_found', message: 'no upstream' } }],
  [503, { error: { code: 'maintenance', message: 'back soon' } }],
  [403, { error: { message: 'blocked' } }],
  [500, null],
  [200, { login: 'needed' }],
])('a win outlasts an answer of %i %j', async (status, body) => {
  await answerWith(status, body);
  expect([outbox.holds(win.id), outbox.stalled]).toEqual([true, true]);
  await answerWith(200, { solved: true, power_ups: 0, result });
  expect([outbox.holds(win.id), bestResults.get(win.id)]).toEqual([false, result]);
});

test('a win that the server refuses is dropped', async () => {
  await answerWith(422, { error: { code: 'unfinished', message: 'tiles are left', move: 3 } });
  expect(outbox.holds(win.id)).toBe(false);
});
