import { expect, test } from 'vitest';
import { PRESETS } from '../generated/rules';
import { lackedBy } from './lacking';
import { orderOf } from './order';

test('a seat lacks a suit once it follows with any other card, and a level card is a trump', () => {
  const order = orderOf({ trump: 'H', level: '5' }, PRESETS.tractor);
  const tricks = [
    ['SA SA', 'S3 D3', 'S4 S5', 'S6 S7'],
    ['H3', 'D5', 'C4'],
  ].map((plays) => plays.map((cards, seat) => ({ seat, cards: cards.split(' ') })));
  expect([0, 1, 2, 3].map((seat) => lackedBy(seat, tricks, order))).toEqual([[], ['S'], ['S', 'trumps'], []]);
});
