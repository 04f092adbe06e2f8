import { t } from '../../i18n/language.svelte';
import type { Call, Card } from '../../protocol';
import { pointsOf, rankLabel, rankOf, suitOf } from '../rules/cards';
import { groupOf, type Order } from '../rules/order';
import { kindOf, partsOf, type PartKind } from '../rules/parts';

export function cardName(card: Card): string {
  const suit = suitOf(card);
  const rank = rankOf(card);
  if (suit && rank) return t.cards.name(t.cards.groups[suit], rankLabel(rank));
  return card === 'JK' ? t.cards.bigJoker : t.cards.smallJoker;
}

export const cardNames = (cards: Card[]) => t.common.list(cards.map(cardName));

/** A declaration is one card, or several alike. */
export const declarationName = (cards: Card[]) =>
  cards.length > 1 ? t.cards.alike(cardNames(cards.slice(0, 1)), cards.length) : cardNames(cards);

/** "1st ace of spades". */
export const callName = ({ card, nth }: Call) => t.calls.name(t.calls.nth(nth), cardName(card));

export const callNames = (calls: Call[]) => t.common.list(calls.map(callName));

/** "Tractor", or "Throw: a pair and a single". */
export function leadName(cards: Card[], order: Order): string {
  const kinds = partsOf(cards, order).map(kindOf);
  if (kinds.length === 1 && kinds[0]) return t.cards.kinds[kinds[0]];
  const counted = (kind: PartKind) => t.cards.some(kind, kinds.filter((other) => other === kind).length);
  return t.cards.throwOf([...new Set(kinds)].map(counted));
}

/** The name, and what the card's marks say. */
export function cardDescription(card: Card, order: Order): string {
  const parts = [cardName(card)];
  if (groupOf(card, order) === 'trumps') parts.push(t.cards.trump);
  if (pointsOf(card)) parts.push(t.cards.points(pointsOf(card)));
  return t.common.list(parts);
}
