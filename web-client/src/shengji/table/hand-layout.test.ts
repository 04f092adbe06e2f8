import { expect, test } from 'vitest';
import { NARROWEST_STEP, placeCards, sizeHand } from './hand-layout';

const SCREENS = [
  [320, 480],
  [360, 520],
  [390, 844],
  [667, 375],
  [844, 390],
  [768, 1024],
  [1440, 900],
] as const;

test.each(SCREENS)('at %i × %i every card is inside the hand, with room for a finger', (width, height) => {
  for (const capacity of [12, 18, 25, 33]) {
    const size = sizeHand(capacity, width - 16, height);
    expect(size.height).toBeLessThan(height * 0.35);
    for (let count = 0; count <= capacity; count++) {
      placeCards(count, size).forEach(({ x, y }, place, all) => {
        expect(Math.min(x, y - size.raise, size.width - size.cardWidth - x)).toBeGreaterThan(-0.01);
        const next = all[place + 1];
        if (next?.y === y) expect(next.x - x).toBeGreaterThan(NARROWEST_STEP - 0.05);
      });
    }
  }
});
