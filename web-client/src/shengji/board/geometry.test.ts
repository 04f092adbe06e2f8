import { expect, test } from 'vitest';
import { layPiles, type PilePlace } from './pile-layout';
import { ringOf, SIDES } from './ring';

const SEAT_COUNTS = [3, 4, 5, 6, 7, 8];
/** The centre of the board at 360×520, 390×844, 844×390, 640×360 and 1440×900, and in a replay at 360×520. */
const AREAS = [
  { width: 212, height: 200 },
  { width: 242, height: 440 },
  { width: 572, height: 135 },
  { width: 370, height: 110 },
  { width: 764, height: 450 },
  { width: 166, height: 160 },
];

test('with four seats, the next player is on the right and the partner opposite', () => {
  expect(ringOf(4, 3)).toEqual({ bottom: [3], right: [0], top: [1], left: [2] });
  expect(ringOf(4, null)).toEqual(ringOf(4, 0));
});

test.each(SEAT_COUNTS)('%i seats go once round from any viewer, with as many left as right', (count) => {
  for (let viewer = 0; viewer < count; viewer++) {
    const ring = ringOf(count, viewer, viewer % 2 === 1);
    const turns = SIDES.flatMap((side) => ring[side]).map((seat) => (seat - viewer + count) % count);
    expect(turns).toEqual([...Array(count).keys()]);
    expect(ring.bottom).toEqual([viewer]);
    expect(ring.left.length).toBe(ring.right.length);
  }
});

const overlap = (a: PilePlace, b: PilePlace) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

test.each(SEAT_COUNTS)('the plays of %i seats lie counter-clockwise, inside the area and apart', (count) => {
  for (const area of AREAS) {
    for (let cards = 1; cards <= (count > 4 ? 12 : 25); cards++) {
      const { piles } = layPiles(area, ringOf(count, 0, area.width < 300), cards);
      const where = `${cards} cards in ${area.width}×${area.height}`;
      const angles = piles.map(({ x, y }) => (Math.atan2(x, y) + 2 * Math.PI) % (2 * Math.PI));
      expect(angles, where).toEqual([...angles].sort((a, b) => a - b));
      for (const pile of piles) {
        expect(2 * Math.abs(pile.x) + pile.width, where).toBeLessThan(area.width + 0.1);
        expect(2 * Math.abs(pile.y) + pile.height, where).toBeLessThan(area.height + 0.1);
        expect(
          piles.filter((other) => overlap(pile, other)),
          where,
        ).toEqual([pile]);
      }
    }
  }
});

test.each(AREAS)('four pairs are drawn as whole cards, side by side, in $width×$height', (area) => {
  const { size, piles } = layPiles(area, ringOf(4, 0), 2);
  expect(size.whole).toBe(true);
  expect(piles.map(({ columns }) => columns)).toEqual([2, 2, 2, 2]);
});

test.each([
  { width: 290, height: 200 },
  { width: 540, height: 370 },
])('in a replay’s centre of $width×$height, five cards lie in one row', (area) => {
  expect(layPiles(area, ringOf(4, 0), 5).piles.map(({ rows }) => rows)).toEqual([1, 1, 1, 1]);
});
