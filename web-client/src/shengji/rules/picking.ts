import type { Card, Prompt, Rules, View } from '../../protocol';
import { copiesOf, keyed, type KeyedCard } from './cards';
import { ledGroup } from './options';
import { groupOf, orderOf } from './order';
import { kindOf, pairsIn, partsOf, setKind, widthOf, type PartKind } from './parts';

/** The lead that I have yet to follow, and my cards of its suit. */
function duty(view: View, rules: Rules): { lead: Card[]; suit: Card[] } {
  const followed = view.trick.some(({ seat }) => seat === view.seat);
  const suit = view.hand.filter((card) => groupOf(card, orderOf(view, rules)) === ledGroup(view, rules));
  return { lead: followed ? [] : (view.trick[0]?.cards ?? []), suit };
}

/** My cards that the lead's sets can draw. With `keep_sets`, a set that is wider than any of them is safe. */
function drawable(view: View, rules: Rules): Card[] {
  const { lead, suit } = duty(view, rules);
  if (rules.follow === 'suit') return [];
  return suit.filter((card) => !rules.keep_sets || copiesOf(card, suit) <= widthOf(lead));
}

/** The keys that a tap raises or lowers: the card's set if a set was led, or its tractor if one as long was led. */
export function movedByTap(tapped: KeyedCard, raised: string[], view: View, rules: Rules): string[] {
  const { lead } = duty(view, rules);
  const held = keyed(drawable(view, rules));
  const isRaised = (key: string) => raised.includes(key);
  // Of a set that is wider than the lead's, the tapped copy moves, and then those that are up or down as it is.
  const rank = ({ key }: KeyedCard) => (key === tapped.key ? 0 : isRaised(key) === isRaised(tapped.key) ? 1 : 2);
  const setOf = (card: Card) =>
    held
      .filter((each) => each.card === card)
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, widthOf(lead));
  const set = setOf(tapped.card);
  if (set.length < 2) return [tapped.key];

  const others = held.filter(({ key, card }) => isRaised(key) && card !== tapped.card).map(({ card }) => card);
  const owed = pairsIn(lead).length;
  // Once the lead's sets are answered, the rest of the play may be split from another set.
  const answered = pairsIn(others).length >= owed && lead.length > owed * 2;
  const overflows = widthOf(lead) > 2 && others.length < lead.length && others.length + set.length > lead.length;
  if (set.length < lead.length && (answered || overflows)) return [tapped.key];

  const order = orderOf(view, rules);
  const sets = [...new Set(held.map(({ card }) => card))].flatMap(setOf).map(({ card }) => card);
  const part = partsOf(sets, order).find((cards) => cards.includes(tapped.card)) ?? [];
  const [first = []] = partsOf(lead, order);
  const tractorsCount = rules.follow === 'tractors' || rules.follow === 'whole_tractors';
  const tractorOwed = tractorsCount && first.length === part.length && kindOf(first) === kindOf(part);
  return (tractorOwed ? [...new Set(part)].flatMap(setOf) : set).map(({ key }) => key);
}

/** The widest set that the lead asks for and that I hold, but that a refused play leaves out. */
export function withheldSet(play: Card[], view: View, rules: Rules): PartKind {
  const { lead } = duty(view, rules);
  const sets = (cards: Card[], width: number) => new Set(cards.filter((card) => copiesOf(card, cards) >= width)).size;
  const isShort = (width: number) =>
    sets(play, width) < Math.min(sets(lead, width), sets(drawable(view, rules), width));
  return setKind([4, 3].find(isShort) ?? 2);
}

/**
 * The cards that are in every legal play. A leader has none unless only one lead is possible.
 * If the prompt lists only some answers, it goes by the led suit.
 */
export function forcedCards(view: View, { ask, options, complete }: Prompt, rules: Rules): Card[] {
  if (ask !== 'play' || (view.trick.length === 0 && options.length > 1)) return [];
  const { lead, suit } = duty(view, rules);
  if (!complete) return suit.length <= lead.length ? suit : [];
  const answers = options.map((option) => keyed(option).map(({ key }) => key));
  return keyed(view.hand).flatMap(({ key, card }) => (answers.every((keys) => keys.includes(key)) ? [card] : []));
}
