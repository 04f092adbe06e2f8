import { expect, test } from 'vitest';
import type { Play, View } from '../../protocol';
import { PRESETS } from '../generated/rules';
import { newMoment } from './moments';

const playsOf = (trick: string) => trick.split(', ').map((cards, seat) => ({ seat, cards: cards.split(' ') }));

function after(last: Play | undefined, more: object) {
  const view = { trump: 'H', level: '2', bankers: [0, 2], points: 0, trick: [], ...more };
  return newMoment([{ type: 'played', seat: 0, cards: [], ...last }], view as unknown as View, PRESETS.tractor);
}

test.each([
  ['SA SA', 0, undefined],
  ['SA SA SK SK', 0, 'tractor'],
  ['SA SK SK', 0, 'throw'],
  ['SA, D2', 1, 'ruff'],
  ['SA, JK, H3', 1, undefined],
  ['H3, JK', 1, undefined],
  ['SA SA, H3 H4', 0, undefined],
])('%s, with seat %i ahead, ends in %s', (cards, winning, moment) => {
  const trick = playsOf(cards);
  expect(after(trick[trick.length - 1], { trick, winning })).toBe(moment);
});

test.each([
  [1, { points: 80 }, 'threshold'],
  [1, { points: 90 }, undefined],
  [1, { points: 60, bid: { points: 55 } }, 'threshold'],
  [0, { points: 80 }, undefined],
  [1, { points: 80, result: { multiplier: 2 } }, 'kitty'],
  [1, { points: 20, result: { multiplier: 0 } }, undefined],
])('ten points for seat %i, with %j, are %s', (winner, more, moment) => {
  const plays = playsOf('S3, SA, SK, S4');
  expect(after(plays[3], { last_trick: { plays, winner, points: 10 }, ...more })).toBe(moment);
});
