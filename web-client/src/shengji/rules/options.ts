import type { Card, Prompt, Rules, View } from '../../protocol';
import { groupOf, orderOf, type Group } from './order';
import { sizesOf } from './sizes';

const asText = (cards: Card[]) => [...cards].sort().join();

export const isListed = (cards: Card[], { options }: Prompt) =>
  options.some((option) => asText(option) === asText(cards));

export function ledGroup(view: View, rules: Rules): Group | null {
  const led = view.trick[0]?.cards[0];
  return led ? groupOf(led, orderOf(view, rules)) : null;
}

/** How many cards my next move takes, or null where that is my choice. */
export function cardsOwed(view: View, rules: Rules): number | null {
  if (view.retaking) return null;
  if (view.phase === 'burying' && view.to_act === view.seat) return sizesOf(rules, view.counts.length).kitty;
  if (rules.decks === 1 && !rules.throws) return 1;
  const lead = view.trick[0];
  return lead && !view.trick.some(({ seat }) => seat === view.seat) ? lead.cards.length : null;
}

/** The cards that are in no legal answer. If the prompt lists only some answers, it goes by the led suit. */
export function unplayable(view: View, prompt: Prompt | null, rules: Rules): Card[] {
  if (prompt?.ask !== 'play') return [];
  if (prompt.complete) return view.hand.filter((card) => !prompt.options.some((option) => option.includes(card)));
  const lead = view.trick[0];
  const group = ledGroup(view, rules);
  const others = view.hand.filter((card) => groupOf(card, orderOf(view, rules)) !== group);
  return lead && view.hand.length - others.length >= lead.cards.length ? others : [];
}

/** Whether my next play must be all that I hold. A leader with several cards still has a choice. */
export const isLastTrick = ({ hand, trick }: View) => hand.length === (trick[0]?.cards.length ?? 1);
