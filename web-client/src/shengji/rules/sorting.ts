import type { Card } from '../../protocol';
import { suitsOf, type Order } from './order';
import { partsOf } from './parts';

interface Sorting {
  /** Whether each suit begins with its tractors and sets. Otherwise it goes by rank alone. */
  bySets: boolean;
  highRight: boolean;
}

/** The suits of a hand from left to right, as its player likes them. */
export function arranged(cards: Card[], order: Order, { bySets, highRight }: Sorting): Card[][] {
  const suits = suitsOf(cards, order).map((suit) => (bySets ? partsOf(suit, order).flat() : suit));
  return highRight ? suits.map((suit) => suit.reverse()).reverse() : suits;
}
