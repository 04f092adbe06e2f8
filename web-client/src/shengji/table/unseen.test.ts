import { expect, test } from 'vitest';
import { PRESETS } from '../generated/rules';
import { orderOf } from '../rules/order';
import { unseen } from './unseen';

test('level cards count among the trumps, and each card that was seen is one fewer', () => {
  const [trumps, spades, ...others] = unseen(
    ['S5', 'SA', 'SA', 'JK'],
    2,
    orderOf({ trump: 'H', level: '5' }, PRESETS.tractor),
  );
  const text = (suit = trumps) => suit?.cards.map(({ card, count }) => card + count).join(' ');
  expect(text()).toMatch(/^JK1 jk2 H52 S51 C52 D52 HA2 HK2 /);
  expect(text(spades)).toBe('SA0 SK2 SQ2 SJ2 S02 S92 S82 S72 S62 S42 S32 S22');
  expect(others.map(({ group }) => group)).toEqual(['C', 'D']);
  expect(unseen([], 1, orderOf({ trump: 'none', level: '2' }, PRESETS.forty)).map(({ cards }) => cards.length)).toEqual(
    [6, 12, 12, 12, 12],
  );
});

test('in sandaha, twos count among the trumps, and the missing ranks nowhere', () => {
  const [trumps, spades] = unseen([], 2, orderOf({ trump: 'H', level: '7' }, PRESETS.sandaha));
  expect(trumps?.cards.map(({ card }) => card).join(' ')).toMatch(/ D7 H2 S2 C2 D2 HA .* H6 H5$/);
  expect(spades?.cards.map(({ card }) => card).join(' ')).toBe('SA SK SQ SJ S0 S9 S8 S6 S5');
});
