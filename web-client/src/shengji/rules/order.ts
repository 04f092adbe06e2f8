import { groupOf, suitOf, type Group, type Order } from './cards';
import { stepOf } from './parts';
import type { Card } from '../../protocol';

function groupsOf({ trump }: Order): Group[] {
  if (trump === 'H') return ['trumps', 'S', 'D', 'C'];
  return trump === 'C' ? ['trumps', 'H', 'S', 'D'] : ['trumps', 'S', 'H', 'C', 'D'];
}

/** The suits of a hand as it is held at the table: trumps, then alternating colours, each from the top. */
export function suitsOf(cards: Card[], order: Order): Card[][] {
  const bySuit = (card: Card) => 'DCHS'.indexOf(suitOf(card) ?? '');
  const ranked = [...cards].sort((a, b) => stepOf(b, order) - stepOf(a, order) || bySuit(b) - bySuit(a));
  return groupsOf(order)
    .map((group) => ranked.filter((card) => groupOf(card, order) === group))
    .filter((suit) => suit.length);
}

export const sorted = (cards: Card[], order: Order) => suitsOf(cards, order).flat();
