import type { Card, Rank, Trump, View } from '../../protocol';

export type Suit = Exclude<Trump, 'none'>;
/** A suit as it counts in play, where all trumps are one suit. */
export type Group = Suit | 'trumps';

/** What decides which cards are trumps. */
export interface Order {
  trump: Trump | null;
  level: Rank;
}

export const SUITS: Suit[] = ['S', 'H', 'C', 'D'];

export const isJoker = (card: Card) => card === 'jk' || card === 'JK';
export const suitOf = (card: Card) => (isJoker(card) ? null : (card[0] as Suit));
export const rankOf = (card: Card) => (isJoker(card) ? null : (card[1] as Rank));
export const rankLabel = (rank: Rank) => (rank === '0' ? '10' : rank);

export function pointsOf(card: Card): number {
  const rank = rankOf(card);
  if (rank === '5') return 5;
  return rank === '0' || rank === 'K' ? 10 : 0;
}

export const pointsIn = (cards: Card[]) => cards.reduce((sum, card) => sum + pointsOf(card), 0);

export function groupOf(card: Card, { trump, level }: Order): Group {
  const suit = suitOf(card);
  return suit === null || suit === trump || rankOf(card) === level ? 'trumps' : suit;
}

export const oneSuit = (cards: Card[], order: Order) => new Set(cards.map((card) => groupOf(card, order))).size === 1;

/** The order in force. Until trumps are settled, the standing declaration names them. */
export function orderOf(view: View): Order {
  const shown = view.declaration?.cards[0];
  return { level: view.level, trump: view.trump ?? (shown ? (suitOf(shown) ?? 'none') : null) };
}

/** One physical card. With two decks, the key tells twins apart. */
export interface Held {
  key: string;
  card: Card;
}

export function keyed(cards: Card[]): Held[] {
  return cards.map((card, place) => ({ card, key: cards.indexOf(card) === place ? card : `${card}'` }));
}

export const keysOf = (cards: Card[]) => keyed(cards).map(({ key }) => key);
