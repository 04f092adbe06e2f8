import { expect, test } from 'vitest';
import { SIZES } from '../generated/rules';
import { idealCard, LARGE, layHand, placeCards, USUAL, wantedHeight } from './hand-layout';

/** The room for the hand on each screen, at its least. */
const SCREENS = [
  { width: 352, height: 160, screen: 520 },
  { width: 382, height: 300, screen: 844 },
  { width: 632, height: 98, screen: 300 },
  { width: 836, height: 120, screen: 390 },
  { width: 1320, height: 300, screen: 900 },
];

/** Hands of `count` cards in four or five suits, from a fixed seed. */
function handsOf(count: number) {
  let seed = count;
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;
  return Array.from({ length: 12 }, (_, hand) => {
    const kinds = 4 + (hand % 2);
    const cards = Array.from({ length: count }, () => below(kinds + 1) % kinds);
    return [...new Set(cards)].sort().map((suit) => cards.filter((card) => card === suit).length);
  });
}

const sums = (numbers: number[]) => numbers.map((_, at) => numbers.slice(0, at + 1).reduce((a, b) => a + b));

test.each(SCREENS)('in $width × $height every card is inside the hand, with room for a finger', (box) => {
  for (const least of [USUAL, LARGE]) {
    for (const { hand, kitty } of SIZES) {
      const ideal = idealCard(box.width, box.screen, least);
      const height = Math.min(box.height, wantedHeight(hand, box.width, ideal, least));
      for (const suits of handsOf(hand + kitty)) {
        const layout = layHand(suits, { ...box, height }, ideal, least);
        const places = placeCards(Array<boolean>(hand + kitty).fill(true), layout);
        const margins = places.flatMap(({ x, y }) => [x, y - layout.raise, layout.width - layout.cardWidth - x]);
        const steps = places.flatMap(({ x, y }, at) => (places[at - 1]?.y === y ? [x - (places[at - 1]?.x ?? 0)] : []));
        expect(places).toHaveLength(hand + kitty);
        expect(Math.min(...margins)).toBeGreaterThan(-0.01);
        expect(Math.min(...steps)).toBeGreaterThan(least.step - 0.05);
        expect(layout.scrolls && least === USUAL, suits.join()).toBe(false);
      }
    }
  }
});

test.each(SCREENS)('in $width × $height a row of 25 cards ends inside a suit only if that is too long', (box) => {
  for (const suits of handsOf(25)) {
    const { rows, cardWidth } = layHand(suits, box, idealCard(box.width, box.screen, USUAL), USUAL);
    const split = sums(rows).flatMap((end) =>
      sums(suits).includes(end) ? [] : sums(suits).findIndex((sum) => sum > end),
    );
    for (const suit of split)
      expect(cardWidth + ((suits[suit] ?? 0) - 1) * Math.max(24, cardWidth * 0.42)).toBeGreaterThan(box.width);
  }
});

test('a card keeps its row as others leave', () => {
  const layout = layHand([9, 6, 5, 5], { width: 352, height: 160 }, 70, USUAL);
  const rows = placeCards(Array<boolean>(25).fill(true), layout).map(({ y }) => y);
  const held = rows.map((_, at) => at > 10 && at % 3 > 0);
  expect(new Set(rows).size).toBeGreaterThan(2);
  expect(placeCards(held, layout).map(({ y }) => y)).toEqual(rows.filter((_, at) => held[at]));
});
