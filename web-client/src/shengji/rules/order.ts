import type { Card, Rank, Rules, Trump, View } from '../../protocol';
import { PLAIN_SUITS, RANKS, TRUMPS, TRUMPS_WITH_TWOS } from '../generated/rules';
import { isInPack, suitOf, type Suit } from './cards';

/** A suit as it counts in play, where all trumps are one suit. */
export type Group = Suit | 'trumps';

/** What decides how cards rank. Until there is a trump suit, they rank as with none. */
export interface Order extends Pick<Rules, 'twos' | 'without'> {
  trump: Trump | null;
  level: Rank;
}

/** The order in force. Until trumps are settled, the standing declaration names them. Old records lack both switches. */
export function orderOf(
  { level, trump, declaration }: Pick<View, 'level' | 'trump' | 'declaration'>,
  { twos = false, without = [] }: Pick<Rules, 'twos' | 'without'>,
): Order {
  const shown = declaration?.cards[0];
  return { level, trump: trump ?? (shown ? (suitOf(shown) ?? 'none') : null), twos, without };
}

const trumpsOf = ({ trump, level, twos }: Order) => (twos ? TRUMPS_WITH_TWOS : TRUMPS)[trump ?? 'none'][level];

export function groupOf(card: Card, order: Order): Group {
  const suit = suitOf(card);
  return suit === null || trumpsOf(order).includes(card) ? 'trumps' : suit;
}

export const oneSuit = (cards: Card[], order: Order) => new Set(cards.map((card) => groupOf(card, order))).size === 1;

/** A group's steps from the top, in a full deck. A step lists the cards that are equal. */
function listSteps(group: Group, order: Order): Card[][] {
  if (group === 'trumps')
    return trumpsOf(order)
      .split(' ')
      .map((step) => step.split('='));
  const cards = RANKS.map((rank) => group + rank).filter((card) => groupOf(card, order) === group);
  return cards.reverse().map((card) => [card]);
}

/** Cutting a hand of 60 cards asks for the same steps thousands of times. */
const listed = new Map<string, Card[][]>();

function stepsOf(group: Group, order: Order): readonly Card[][] {
  const key = `${group} ${order.trump} ${order.level} ${order.twos} ${order.without}`;
  const steps =
    listed.get(key) ?? listSteps(group, order).filter((equals) => equals.every((card) => isInPack(card, order)));
  listed.set(key, steps);
  return steps;
}

/** A card's height within its group, from 0. Pairs on consecutive steps make a tractor. */
export function stepOf(card: Card, order: Order): number {
  const steps = stepsOf(groupOf(card, order), order);
  return steps.length - 1 - steps.findIndex((equals) => equals.includes(card));
}

/** One of each card of a group, from the top. */
export const cardsOf = (group: Group, order: Order) => stepsOf(group, order).flat();

/** The suits of a hand as a player holds it: trumps, then alternating colours, each from the top. */
export function suitsOf(cards: Card[], order: Order): Card[][] {
  const groups: Group[] = ['trumps', ...PLAIN_SUITS[order.trump ?? 'none']];
  return groups
    .map((group) => cardsOf(group, order).flatMap((card) => cards.filter((other) => other === card)))
    .filter((suit) => suit.length);
}

export const sorted = (cards: Card[], order: Order) => suitsOf(cards, order).flat();
