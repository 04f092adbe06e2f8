import { expect, test } from 'vitest';
import { SIZES } from '../generated/rules';
import { NARROWEST_STEP, placeCards, sizeCompactHand, sizeHand, type HandSize } from './hand-layout';

const SCREENS = [
  [320, 480],
  [360, 520],
  [390, 844],
  [667, 375],
  [844, 390],
  [768, 1024],
  [1440, 900],
] as const;

function expectRoomForEach(capacity: number, size: HandSize) {
  for (let count = 0; count <= capacity; count++) {
    const places = placeCards(count, size);
    const margins = places.flatMap(({ x, y }) => [x, y - size.raise, size.width - size.cardWidth - x]);
    const steps = places.flatMap(({ x, y }, at) => (places[at - 1]?.y === y ? [x - (places[at - 1]?.x ?? 0)] : []));
    expect(Math.min(...margins)).toBeGreaterThan(-0.01);
    expect(Math.min(...steps)).toBeGreaterThan(NARROWEST_STEP - 0.05);
  }
}

test.each(SCREENS)('at %i × %i every card is inside the hand, with room for a finger', (width, height) => {
  for (const capacity of [12, 18, 25, 33]) {
    const size = sizeHand(capacity, width - 16, height);
    expect(size.height).toBeLessThan(height * 0.35);
    expectRoomForEach(capacity, size);
  }
});

test.each([...SCREENS, [640, 300] as const])('at %i × %i so is every card at a compact table', (width, height) => {
  for (const { seats, hand, kitty } of SIZES) {
    for (const capacity of [hand, hand + kitty]) {
      const size = sizeCompactHand(capacity, width, height, seats);
      expect(size.height).toBeLessThan(height * 0.37);
      expectRoomForEach(capacity, size);
    }
  }
});
