import { expect, test } from 'vitest';
import { sumOf } from './sum';

test.each([
  [35, 0, 20, 2, 75, '35 + 20 × 2 ='],
  [70, 0, 0, 1, 70, ''],
  [70, 0, 10, 0, 70, ''],
  [70, 0, 10, 1, 80, '70 + 10 ='],
  [375, 320, 0, 0, 375, '55 + 320 ='],
  [15, -10, 5, 4, 35, '25 − 10 + 5 × 4 ='],
  [-15, -20, 0, 0, 0, '5 − 20 →'],
])(
  '%i points, %i of them penalties, and a kitty of %i × %i',
  (points, penalty, kitty_points, multiplier, total, sum) => {
    expect(sumOf({ points, kitty_points, multiplier, total }, penalty)).toBe(sum);
  },
);
