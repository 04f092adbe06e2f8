// Advice for the banker who calls friends. The prompt says which cards may be called.
import type { Call, Card, Prompt, Rules, View } from '../../protocol';
import { copiesOf } from './cards';
import { groupOf, orderOf, stepOf } from './order';

/** `own`: the banker's own card may spend the call. `never`: no other seat can play that copy. */
type Risk = 'own' | 'never';

export const sameCall = (a: Call, b: Call) => a.card === b.card && a.nth === b.nth;

export const callable = ({ options }: Prompt) => options.flatMap((option) => option.slice(0, 1));

/** Without `nth`, a card's first mention is its first copy, and so on. */
export const callsOf = (cards: Card[], nth?: number[]): Call[] =>
  cards.map((card, at) => ({ card, nth: nth?.[at] ?? copiesOf(card, cards.slice(0, at + 1)) }));

export function riskOf({ card, nth }: Call, { hand, kitty = [] }: View, rules: Rules): Risk | null {
  const held = copiesOf(card, hand);
  const elsewhere = rules.decks - held - copiesOf(card, kitty);
  const ownCounted = rules.own_call === 'spent' ? held : 0;
  if (elsewhere === 0 || nth > ownCounted + elsewhere) return 'never';
  return nth <= ownCounted ? 'own' : null;
}

/** A call of each copy of a card. */
export const copiesToCall = (card: Card, { decks }: Rules): Call[] =>
  Array.from({ length: decks }, (_, before) => ({ card, nth: before + 1 }));

/** The first safe copy of each card, with high plain cards first. Equal cards keep the prompt's order. */
export function suggestedCalls(prompt: Prompt, view: View, rules: Rules): Call[] {
  const order = orderOf(view, rules);
  const isTrump = (card: Card) => Number(groupOf(card, order) === 'trumps');
  return callable(prompt)
    .sort((a, b) => isTrump(a) - isTrump(b) || stepOf(b, order) - stepOf(a, order))
    .flatMap((card) => copiesToCall(card, rules).find((call) => !riskOf(call, view, rules)) ?? []);
}
