import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Request } from '../../protocol';
import { Connection } from './connection';

class FakeSocket {
  sent: Request[] = [];
  closed = false;
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  send(frame: string) {
    this.sent.push(JSON.parse(frame) as Request);
  }

  close() {
    this.closed = true;
  }

  hear(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  welcome(seq = 1) {
    this.onopen?.();
    this.hear({ type: 'welcome' });
    this.hear({ type: 'update', seq });
  }
}

function connect() {
  const sockets: FakeSocket[] = [];
  const listener = { update: vi.fn(), online: vi.fn(), ended: vi.fn() };
  const open = () => sockets[sockets.push(new FakeSocket()) - 1] as unknown as WebSocket;
  const connection = new Connection(open, 'secret', listener);
  return { connection, listener, sockets, latest: () => sockets[sockets.length - 1] as FakeSocket };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('asks for the whole hand first, and later only for what it missed', () => {
  const { latest, listener } = connect();
  latest().welcome(57);
  expect(latest().sent).toEqual([{ type: 'hello', token: 'secret', since: 0 }]);
  latest().onclose?.({ code: 1012 });
  expect(listener.online).toHaveBeenLastCalledWith(false);
  vi.advanceTimersByTime(250);
  latest().welcome(58);
  expect(latest().sent).toEqual([{ type: 'hello', token: 'secret', since: 57 }]);
  expect(listener.online).toHaveBeenLastCalledWith(true);
});

test('sends an unanswered command again under its id, and an answered one never', async () => {
  const { connection, latest } = connect();
  latest().welcome();
  const answered = connection.send({ type: 'sit' });
  void connection.send({ type: 'play', cards: ['SA'] });
  const [, sit, play] = latest().sent;
  latest().hear({ type: 'ack', id: sit?.id });
  expect(await answered).toMatchObject({ type: 'ack' });
  latest().onclose?.({ code: 1006 });
  vi.advanceTimersByTime(250);
  latest().welcome();
  expect(latest().sent.slice(1)).toEqual([play]);
});

test('stays away while it sleeps, and asks for what it missed on waking', () => {
  const { connection, sockets, latest } = connect();
  latest().welcome(57);
  connection.sleep();
  vi.advanceTimersByTime(60_000);
  expect(sockets.map(({ closed }) => closed)).toEqual([true]);
  connection.wake();
  latest().welcome(58);
  expect(latest().sent).toEqual([{ type: 'hello', token: 'secret', since: 57 }]);
});

test('holds a command back until the welcome', () => {
  const { connection, latest } = connect();
  void connection.send({ type: 'sit' });
  expect(latest().sent).toEqual([]);
  latest().welcome();
  expect(latest().sent.map(({ type }) => type)).toEqual(['hello', 'sit']);
});

test('repeats a command while the database is down, and passes other refusals on', async () => {
  const { connection, latest } = connect();
  latest().welcome();
  const answer = connection.send({ type: 'start' });
  const start = latest().sent[1];
  latest().hear({ type: 'error', id: start?.id, code: 'unavailable' });
  vi.advanceTimersByTime(1000);
  expect(latest().sent.slice(1)).toEqual([start, start]);
  latest().hear({ type: 'error', id: start?.id, code: 'not_host' });
  expect(await answer).toMatchObject({ code: 'not_host' });
});

test('replaces a socket that is silent for two seconds after waking', () => {
  const { connection, latest, sockets } = connect();
  latest().welcome();
  connection.wake();
  expect(latest().sent[1]).toEqual({ type: 'ping' });
  vi.advanceTimersByTime(2000);
  expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
});

test('keeps a socket that answers after waking', () => {
  const { connection, latest, sockets } = connect();
  latest().welcome();
  connection.wake();
  latest().hear({ type: 'ack', id: null });
  vi.advanceTimersByTime(10_000);
  expect(sockets).toHaveLength(1);
});

test('finds a dead socket by its heartbeat, and gives up on one that never opens', () => {
  const { latest, sockets } = connect();
  latest().welcome();
  vi.advanceTimersByTime(26_000);
  expect(sockets).toHaveLength(2);
  vi.advanceTimersByTime(8000);
  expect(sockets).toHaveLength(3);
});

test('never waits more than three seconds to retry, and not at all on waking', () => {
  const { connection, latest, sockets } = connect();
  for (let attempt = 1; attempt <= 12; attempt++) {
    latest().onclose?.({ code: 1006 });
    vi.advanceTimersByTime(3000);
    expect(sockets).toHaveLength(attempt + 1);
  }
  latest().onclose?.({ code: 1006 });
  connection.wake();
  expect(sockets).toHaveLength(14);
});

test('stops for good at close code 4001, with the refusal that came before it', async () => {
  const { connection, latest, listener, sockets } = connect();
  latest().welcome();
  const answer = connection.send({ type: 'sit' });
  latest().hear({ type: 'error', id: null, code: 'removed', message: '' });
  latest().onclose?.({ code: 4001 });
  connection.wake();
  vi.advanceTimersByTime(60_000);
  expect(listener.ended).toHaveBeenCalledWith(expect.objectContaining({ code: 'removed' }));
  expect(await answer).toMatchObject({ code: 'closed' });
  expect(sockets).toHaveLength(1);
});

test('ignores a message of a type that it does not know', () => {
  const { latest, listener } = connect();
  latest().welcome();
  latest().hear({ type: 'novelty' });
  expect(listener.update).toHaveBeenCalledTimes(1);
});
