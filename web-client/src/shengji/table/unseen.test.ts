import { expect, test } from 'vitest';
import { unseen } from './unseen';

test('level cards count among the trumps, and each card that was seen is one fewer', () => {
  const [trumps, spades, ...others] = unseen(['S5', 'SA', 'SA', 'JK'], 2, { trump: 'H', level: '5' });
  const text = (suit = trumps) => suit?.cards.map(({ card, count }) => card + count).join(' ');
  expect(text()).toMatch(/^JK1 jk2 H52 S51 C52 D52 HA2 HK2 /);
  expect(text(spades)).toBe('SA0 SK2 SQ2 SJ2 S02 S92 S82 S72 S62 S42 S32 S22');
  expect(others.map(({ group }) => group)).toEqual(['C', 'D']);
  expect(unseen([], 1, { trump: 'none', level: '2' }).map(({ cards }) => cards.length)).toEqual([6, 12, 12, 12, 12]);
});
