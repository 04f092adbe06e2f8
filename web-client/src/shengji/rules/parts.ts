import type { Card } from '../../protocol';
import { copiesOf, without } from './cards';
import { groupOf, sorted, stepOf, type Order } from './order';

/** One card of each pair. */
export const pairsIn = (cards: Card[]) => cards.filter((card, at) => copiesOf(card, cards.slice(0, at)) % 2 === 1);

/** From each card that is held `width` times, the longest run of such sets on consecutive steps. */
function runsOf(cards: Card[], width: number, order: Order): Card[][] {
  const sets = [...new Set(cards)].filter((card) => copiesOf(card, cards) >= width);
  const runFrom = (top: Card): Card[] => {
    const isNext = (card: Card) =>
      groupOf(card, order) === groupOf(top, order) && stepOf(card, order) === stepOf(top, order) - 1;
    const next = sets.find(isNext);
    return [...Array<Card>(width).fill(top), ...(next ? runFrom(next) : [])];
  };
  return sets.map(runFrom);
}

/** Cuts cards as the judge cuts a lead: the part with the most cards first, then the longer, then the higher. */
export function partsOf(cards: Card[], order: Order): Card[][] {
  const held = sorted(cards, order);
  const widths = [...new Set(held.map((card) => copiesOf(card, held)))].filter((width) => width > 1).sort();
  if (widths.length === 0) return held.map((card) => [card]);
  const runs = widths.flatMap((width) => runsOf(held, width, order));
  const largest = runs.reduce((best, run) => (run.length > best.length ? run : best));
  return [largest, ...partsOf(without(held, largest), order)];
}

/** The most copies of any one card. */
export const widthOf = (cards: Card[]) => Math.max(0, ...cards.map((card) => copiesOf(card, cards)));

const SETS = ['single', 'pair', 'triple', 'four'] as const;
const TRACTORS = ['tractor', 'tripleTractor', 'fourTractor'] as const;
export type PartKind = (typeof SETS | typeof TRACTORS)[number];

export const setKind = (width: number): PartKind => SETS[width - 1] ?? 'single';

export const kindOf = (part: Card[]): PartKind =>
  new Set(part).size > 1 ? (TRACTORS[widthOf(part) - 2] ?? 'tractor') : setKind(part.length);
