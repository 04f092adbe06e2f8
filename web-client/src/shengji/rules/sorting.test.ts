import { expect, test } from 'vitest';
import { PRESETS } from '../generated/rules';
import { orderOf } from './order';
import { arranged } from './sorting';

test.each([
  [false, false, 'JK H9 H9 | SA SK SK S6 S6 S5 S5'],
  [true, false, 'H9 H9 JK | S6 S6 S5 S5 SK SK SA'],
  [false, true, 'S5 S5 S6 S6 SK SK SA | H9 H9 JK'],
  [true, true, 'SA SK SK S5 S5 S6 S6 | JK H9 H9'],
])('by sets %s, with high cards right %s', (bySets, highRight, expected) => {
  const order = orderOf({ trump: 'H', level: '2' }, PRESETS.tractor);
  const suits = arranged('S5 SA H9 S6 SK JK S5 H9 SK S6'.split(' '), order, { bySets, highRight });
  expect(suits.map((suit) => suit.join(' ')).join(' | ')).toBe(expected);
});
