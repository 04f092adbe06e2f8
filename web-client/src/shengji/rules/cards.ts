import type { Card, Rank, Rules, Trump } from '../../protocol';
import { POINTS } from '../generated/rules';

export type Suit = Exclude<Trump, 'none'>;

export const SUITS: Suit[] = ['S', 'H', 'C', 'D'];

const isJoker = (card: Card) => card === 'jk' || card === 'JK';
export const suitOf = (card: Card) => (isJoker(card) ? null : (card[0] as Suit));
export const rankOf = (card: Card) => (isJoker(card) ? null : (card[1] as Rank));
export const rankLabel = (rank: Rank) => (rank === '0' ? '10' : rank);

/** Old records lack `without`. */
export const isInPack = (card: Card, { without = [] }: Pick<Rules, 'without'>) =>
  !without.some((rank) => rank === rankOf(card));

export function pointsOf(card: Card): number {
  const rank = rankOf(card);
  return (rank && POINTS[rank]) ?? 0;
}

export const pointsIn = (cards: Card[]) => cards.reduce((sum, card) => sum + pointsOf(card), 0);

export const copiesOf = (card: Card, cards: Card[]) => cards.filter((other) => other === card).length;

/** One physical card. Its key tells it from other copies: `S9`, `S9'`, `S9''`. */
export interface KeyedCard {
  key: string;
  card: Card;
}

export function keyed(cards: Card[]): KeyedCard[] {
  return cards.map((card, at) => ({ card, key: card + "'".repeat(copiesOf(card, cards.slice(0, at))) }));
}

export const keysOf = (cards: Card[]) => keyed(cards).map(({ key }) => key);

/** `cards`, less one copy for each of `removed`. */
export function without(cards: Card[], removed: Card[]): Card[] {
  const gone = keysOf(removed);
  return keyed(cards).flatMap(({ key, card }) => (gone.includes(key) ? [] : [card]));
}
