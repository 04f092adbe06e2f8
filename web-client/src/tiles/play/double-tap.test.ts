import { expect, test } from 'vitest';
import { DoubleTaps } from './double-tap';

/** Tile 0 lies on tile 1, with tile 2 beside it. It is picked at time 0, and then come these taps. */
function picksAfterTheFirst(...taps: { tile: number; ms: number; px: number }[]) {
  const doubleTaps = new DoubleTaps();
  return [{ tile: 0, ms: 0, px: 0 }, ...taps]
    .map(({ tile, ms, px }) =>
      doubleTaps.picks({ clientX: px, clientY: 0, timeStamp: ms }, { tile, size: 42 }, ms ? [1, 2] : [0, 2]),
    )
    .slice(1);
}

test('a quick second tap in one place leaves the tile beneath, and a later one takes it', () => {
  expect(picksAfterTheFirst({ tile: 1, ms: 200, px: 10 }, { tile: 1, ms: 400, px: 10 })).toEqual([false, true]);
});

test('a tap that is aimed at another tile picks it, however fast', () => {
  expect(picksAfterTheFirst({ tile: 2, ms: 1, px: 1 })).toEqual([true]);
  expect(picksAfterTheFirst({ tile: 1, ms: 1, px: 21 })).toEqual([true]);
});
