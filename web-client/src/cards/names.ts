import { t } from '../i18n/language.svelte';
import type { Card } from '../protocol';
import { groupOf, pointsOf, rankLabel, rankOf, suitOf, type Order } from './card';

export function cardName(card: Card): string {
  const [suit, rank] = [suitOf(card), rankOf(card)];
  if (suit && rank) return t.cards.name(t.cards.groups[suit], rankLabel(rank));
  return card === 'JK' ? t.cards.bigJoker : t.cards.smallJoker;
}

export const cardNames = (cards: Card[]) => t.common.list(cards.map(cardName));

/** The name, and what the card's marks say. */
export function cardDescription(card: Card, order: Order): string {
  const parts = [cardName(card)];
  if (groupOf(card, order) === 'trumps') parts.push(t.cards.trump);
  if (pointsOf(card)) parts.push(t.cards.points(pointsOf(card)));
  return t.common.list(parts);
}
