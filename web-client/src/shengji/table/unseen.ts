import { groupOf, SUITS, type Group, type Order } from '../rules/cards';
import { stepOf } from '../rules/parts';
import type { Card } from '../../protocol';

const PACK: Card[] = ['JK', 'jk', ...SUITS.flatMap((suit) => [...'AKQJ098765432'].map((rank) => suit + rank))];

export interface UnseenSuit {
  group: Group;
  /** From the top, with how many of each are still out. */
  cards: { card: Card; count: number }[];
}

/** The cards that are not in `seen`, trumps first. They lie in the other hands or the kitty. */
export function unseen(seen: Card[], decks: number, order: Order): UnseenSuit[] {
  const groups: Group[] = ['trumps', ...SUITS.filter((suit) => suit !== order.trump)];
  return groups.map((group) => ({
    group,
    cards: PACK.filter((card) => groupOf(card, order) === group)
      .sort((a, b) => stepOf(b, order) - stepOf(a, order))
      .map((card) => ({ card, count: decks - seen.filter((other) => other === card).length })),
  }));
}
