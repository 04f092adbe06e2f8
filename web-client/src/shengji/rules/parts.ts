import type { Card } from '../../protocol';
import { groupOf, rankOf, suitOf, type Order } from './cards';

const RANKS = '234567890JQKA';

/** A card's height within its suit. Pairs on consecutive steps make a tractor. */
export function stepOf(card: Card, { trump, level }: Order): number {
  const rank = rankOf(card);
  if (rank === null) return card === 'JK' ? 15 : 14;
  if (rank === level) return trump === 'none' || suitOf(card) === trump ? 13 : 12;
  return RANKS.replace(level, '').indexOf(rank);
}

/** One card of each pair. */
export const pairsIn = (cards: Card[]) => cards.filter((card, place) => cards.indexOf(card) !== place);

/** Cuts cards as the judge cuts a lead: the longest tractors, then pairs, then singles. It decides nothing legal. */
export function partsOf(cards: Card[], order: Order): Card[][] {
  const bySuit = (card: Card) => 'DCHS'.indexOf(suitOf(card) ?? '');
  let pairs = pairsIn(cards).sort((a, b) => stepOf(b, order) - stepOf(a, order) || bySuit(b) - bySuit(a));
  const singles = cards.filter((card) => !pairs.includes(card));
  const runFrom = (top: Card): Card[] => {
    const next = pairs.find(
      (card) => groupOf(card, order) === groupOf(top, order) && stepOf(card, order) === stepOf(top, order) - 1,
    );
    return next ? [top, ...runFrom(next)] : [top];
  };
  const parts: Card[][] = [];
  while (pairs.length) {
    const longest = pairs.map(runFrom).reduce((best, run) => (run.length > best.length ? run : best));
    parts.push(longest.flatMap((card) => [card, card]));
    pairs = pairs.filter((card) => !longest.includes(card));
  }
  return [...parts, ...singles.map((card) => [card])];
}

export type PartKind = 'tractor' | 'pair' | 'single';

export const kindOf = ({ length }: Card[]): PartKind => (length > 2 ? 'tractor' : length === 2 ? 'pair' : 'single');
