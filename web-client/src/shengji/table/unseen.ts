import type { Card } from '../../protocol';
import { copiesOf, SUITS } from '../rules/cards';
import { cardsOf, type Group, type Order } from '../rules/order';

export interface UnseenSuit {
  group: Group;
  total: number;
  /** From the top, with how many of each are still out. */
  cards: { card: Card; count: number }[];
}

/** The cards that are not in `seen`, trumps first. They lie in the other hands or the kitty. */
export function unseen(seen: Card[], decks: number, order: Order): UnseenSuit[] {
  const groups: Group[] = ['trumps', ...SUITS.filter((suit) => suit !== order.trump)];
  return groups.map((group) => {
    const cards = cardsOf(group, order).map((card) => ({ card, count: decks - copiesOf(card, seen) }));
    return { group, cards, total: cards.reduce((sum, { count }) => sum + count, 0) };
  });
}
