import { expect, test } from 'vitest';
import { added, centred, centreOf, erased, gridOf, mirrored, snapped, stackOn, symmetric } from './layout';

const size = { width: 64, height: 80 };
const tile = (x: number, y: number, layer = 0) => ({ x, y, layer, kind: 0, blind: false });

test('a point snaps to a place inside the board, whose mirror image is a place too', () => {
  for (const grid of [gridOf(0, false), gridOf(1, false), gridOf(1, true)]) {
    for (let at = -10; at < 90; at += 0.7) {
      const spot = snapped({ x: at, y: at }, grid, size);
      expect(Math.min(spot.x, spot.y, 56 - spot.x, 72 - spot.y)).toBeGreaterThanOrEqual(0);
      expect(snapped(centreOf(mirrored(spot, size)), grid, size)).toEqual(mirrored(spot, size));
    }
  }
  expect(snapped({ x: 9, y: 15 }, gridOf(1, false), size)).toEqual({ x: 4, y: 12 });
});

test('tiles never overlap within a layer', () => {
  const tiles = [tile(0, 0), tile(26, 0), tile(3, 20, 3)];
  expect(added(tiles, [tile(7, 7)])).toBe(tiles);
  expect(symmetric(tiles, size).slice(3)).toEqual([tile(56, 0), tile(53, 20, 3)]);
  expect(stackOn(tiles, tile(0, 20, 1), 3, size).map(({ x, layer }) => `${x} ${layer}`)).toEqual(['0 4', '1 5', '2 6']);
});

test('the eraser takes a tile of its layer, or a whole blind stack', () => {
  const tiles = [tile(0, 0), tile(4, 4, 1)];
  const all = [...tiles, ...stackOn(tiles, tile(0, 40), 12, size)];
  expect(erased(all, { x: 5, y: 5 }, 1)).toEqual(all.filter((one) => one !== tiles[1]));
  expect(erased(all, { x: 5, y: 5 }, 2)).toBe(all);
  expect(erased(all, { x: 17, y: 41 }, 0)).toEqual(tiles);
});

test('a board is centred if it fits', () => {
  expect(centred([tile(100, 0, 1), tile(148, 0, 2)], size)).toEqual([tile(4, 36), tile(52, 36, 1)]);
  expect(centred([tile(0, 0), tile(57, 0)], size)).toBeNull();
  expect(centred([], size)).toEqual([]);
});
