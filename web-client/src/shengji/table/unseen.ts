import type { Card } from '../../protocol';
import type { Room } from '../room/room.svelte';
import { copiesOf, SUITS } from '../rules/cards';
import { cardsOf, type Group, type Order } from '../rules/order';

interface UnseenSuit {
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

/** What the viewer has neither held nor seen played. */
export function unseenIn({ view, log, match, order }: Room): UnseenSuit[] {
  // Until it is buried, the kitty is in the hand of whoever may see it.
  const isBuried = view.retaking || !['naming', 'burying'].includes(view.phase);
  return unseen([...log.played, ...view.hand, ...((isBuried && view.kitty) || [])], match.rules.decks, order);
}
