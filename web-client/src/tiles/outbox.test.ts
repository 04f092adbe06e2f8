import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bestResults } from './api';
import { outbox } from './outbox.svelte';

vi.mock('../i18n/language.svelte', () => ({ t: { home: { solutionRefused: 'refused' } } }));
vi.mock('../net/guest.svelte', () => ({
  guest: { signed: (request: (token: string) => unknown) => request('token') },
}));

const win = { id: '2026-03-01-warmup', attempt: 'one', moves: [0, 1, 2], won: true as const };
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

/** A server that takes everything while `isUp`, and lists it. */
function serve(isUp: () => boolean): string[] {
  const taken: string[] = [];
  vi.stubGlobal('fetch', async (url: string, { body }: { body: string }) => {
    if (!isUp()) throw new Error('offline');
    const { attempt, moves } = JSON.parse(body);
    if (moves) taken.push(`${url.replace(/.*\//, '')} ${attempt} ${moves.length}`);
    return { status: 200, ok: true, json: async () => ({ token: 'token', solved: true, ms: 0 }) };
  });
  return taken;
}

async function play(attempt: string, moves: number) {
  for (let count = 1; count <= moves; count++) {
    outbox.add({ id: win.id, attempt, moves: Array(count).fill(0), won: false });
    await vi.advanceTimersByTimeAsync(700);
  }
}

test('the first move is reported at once, and the others every three seconds', async () => {
  const taken = serve(() => true);
  await play('quick', 10);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(taken).toEqual([1, 5, 9, 10].map((moves) => `attempts quick ${moves}`));
});

test('after an outage each attempt is sent once and in order', async () => {
  let isUp = false;
  const taken = serve(() => isUp);
  await play('lost', 9);
  await play('one', 2);
  outbox.add(win);
  await play('later', 4);
  isUp = true;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(taken).toEqual(['attempts lost 9', 'solutions one 3', 'attempts later 4']);
});
