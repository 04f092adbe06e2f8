import { expect, test } from 'vitest';
import { roomIdIn, routeOf, spokenId } from './routes';

test('a path names its page', () => {
  expect(routeOf('/')).toEqual({ page: 'home' });
  expect(routeOf('/r/abc/')).toEqual({ page: 'room', id: 'abc' });
  expect(routeOf('/r/')).toEqual({ page: 'unknown' });
  expect(routeOf('/rules')).toEqual({ page: 'rules', game: 'classic' });
  expect(routeOf('/rules/Tractor%E3%80%82')).toEqual({ page: 'rules', game: 'tractor' });
  expect(routeOf('/rules/bridge')).toEqual({ page: 'unknown' });
  expect(routeOf('/rules/set/abc/')).toEqual({ page: 'rule-set', code: 'abc' });
  expect(routeOf('/daily/')).toEqual({ page: 'daily', date: undefined });
  expect(routeOf('/daily/2026-01-31%E3%80%82')).toEqual({ page: 'daily', date: '2026-01-31' });
  expect(routeOf('/tiles/')).toEqual({ page: 'tiles' });
  expect(routeOf('/tiles/archive/2026-01-31')).toEqual({ page: 'archive', date: '2026-01-31' });
  expect(routeOf('/tiles/P-abcdefghij%E3%80%82')).toEqual({ page: 'puzzle', id: 'p-abcdefghij' });
  expect(routeOf('/tiles/2026-01-31-flock/solution')).toEqual({ page: 'solution', id: '2026-01-31-flock' });
});

test.each([
  spokenId('abcde23456'),
  ' ABCDE-23456 ',
  'ａｂｃｄｅ　２３４５６',
  'https://cards.example/r/abcde23456?from=chat',
  '来打牌 http://192.168.1.5:8080/r/ABCDE23456。快点',
])('finds the room in %j', (typed) => expect(roomIdIn(typed)).toBe('abcde23456'));

test.each(['', 'abc', 'https://cards.example/', '../../healthz'])('finds no room in %j', (typed) => {
  expect(roomIdIn(typed)).toBeNull();
});
