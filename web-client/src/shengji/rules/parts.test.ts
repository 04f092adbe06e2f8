import { expect, test } from 'vitest';
import type { Trump } from '../../protocol';
import { partsOf } from './parts';

test.each<[string, Trump, string]>([
  ['S6 S6 S4 S4', 'H', 'S6 S6 S4 S4'],
  ['SA SA S2 S2 S9', 'H', 'SA SA | S2 S2 | S9'],
  ['S9 S9 D8 D8', 'H', 'S9 S9 | D8 D8'],
  ['SA SA S9 S9 S8 S8', 'H', 'S9 S9 S8 S8 | SA SA'],
  ['jk jk H5 H5 C5 C5 S5 S5 HA HA', 'H', 'jk jk H5 H5 S5 S5 HA HA | C5 C5'],
  ['jk jk C5 C5', 'H', 'jk jk | C5 C5'],
  ['jk jk C5 C5', 'none', 'jk jk C5 C5'],
  ['S4 S4 S3 S3 S3', 'H', 'S4 S4 S3 S3 | S3'],
  ['S9 S9 S9 S9 S3 S3 S2 S2', 'H', 'S3 S3 S2 S2 | S9 S9 S9 S9'],
])('at level 5, %s with trumps %s is %s', (cards, trump, expected) => {
  const parts = partsOf(cards.split(' '), { trump, level: '5', twos: false, without: [] });
  expect(parts.map((part) => part.join(' ')).join(' | ')).toBe(expected);
});
