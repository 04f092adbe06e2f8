import type { Card, Prompt, Rules, View } from '../../protocol';
import { keyed, type KeyedCard } from './cards';
import { ledGroup } from './options';
import { groupOf, orderOf } from './order';
import { pairsIn, partsOf } from './parts';

/** The lead that I have yet to follow, and my cards of its suit. */
function duty(view: View): { lead: Card[]; suit: Card[] } {
  const followed = view.trick.some(({ seat }) => seat === view.seat);
  const suit = view.hand.filter((card) => groupOf(card, orderOf(view)) === ledGroup(view));
  return { lead: followed ? [] : (view.trick[0]?.cards ?? []), suit };
}

/** The keys that a tap raises or lowers: the card's pair if a pair was led, or its tractor if one as long was led. */
export function movedByTap(tapped: KeyedCard, raised: string[], view: View, { follow }: Rules): string[] {
  const { lead, suit } = duty(view);
  const held = keyed(suit);
  const keysIn = (cards: Card[]) => held.filter(({ card }) => cards.includes(card)).map(({ key }) => key);
  const owed = follow === 'suit' ? 0 : pairsIn(lead).length;
  if (owed === 0 || !pairsIn(suit).includes(tapped.card)) return [tapped.key];

  const part = partsOf(suit, orderOf(view)).find((cards) => cards.includes(tapped.card)) ?? [];
  const tractorOwed = follow === 'tractors' && partsOf(lead, orderOf(view))[0]?.length === part.length;
  const others = held.filter(({ key, card }) => raised.includes(key) && card !== tapped.card);
  const pairsRaised = pairsIn(others.map(({ card }) => card)).length >= owed;
  // Once enough pairs are raised, a throw's singles may be answered by splitting another pair.
  if (pairsRaised && lead.length > owed * 2) return [tapped.key];
  return keysIn(tractorOwed ? part : [tapped.card]);
}

/**
 * The cards that are in every legal play. A leader has none unless only one lead is possible.
 * If the prompt lists only some answers, it goes by the led suit.
 */
export function forcedCards(view: View, { ask, options, complete }: Prompt): Card[] {
  if (ask !== 'play' || (view.trick.length === 0 && options.length > 1)) return [];
  const { lead, suit } = duty(view);
  if (!complete) return suit.length <= lead.length ? suit : [];
  const answers = options.map((option) => keyed(option).map(({ key }) => key));
  return keyed(view.hand).flatMap(({ key, card }) => (answers.every((keys) => keys.includes(key)) ? [card] : []));
}
