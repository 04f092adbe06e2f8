import { t } from '../../i18n/language.svelte';
import type { Card, Rank, Seat, TableEvent, Trump } from '../../protocol';
import type { Room } from '../room/room.svelte';
import { rankLabel, rankOf, suitOf } from '../rules/cards';
import { stepOf } from '../rules/order';

/** A message about something that the cards on the table don't make plain, such as a failed throw. */
export interface News {
  title: string;
  detail: string;
  cards: Card[];
}

const trumpsLine = (trump: Trump, level: Rank) =>
  trump === 'none' ? t.table.noTrumpMeans(rankLabel(level)) : t.table.trumpsAre(t.cards.groups[trump]);

/** Of the kitty's turned cards, the one that named the suit. */
export function namingCard(turned: Card[], trump: Trump | null, level: Rank): Card[] {
  const suit = turned.filter((card) => suitOf(card) === trump);
  return suit.sort((a, b) => stepOf(b, { trump, level }) - stepOf(a, { trump, level })).slice(0, 1);
}

function ofDeclaration(room: Room, seat: Seat, cards: Card[], declarer: Seat | null): News | null {
  const [card] = cards;
  if (!card || (declarer === null && rankOf(card) !== null)) return null;
  const name = room.nameAt(seat);
  const raised = declarer === seat ? t.table.reinforced(name) : t.table.overrode(name, room.nameAt(declarer ?? seat));
  const title = declarer === null ? t.table.showedJokers(name) : raised;
  return { title, detail: trumpsLine(suitOf(card) ?? 'none', room.view.level), cards };
}

function ofFailedThrow(room: Room, seat: Seat, penalty: number): News {
  const { trick, last_trick, bankers } = room.view;
  const stood = [...trick, ...(last_trick?.plays ?? [])].find((play) => play.seat === seat && play.attempted);
  const cost = penalty ? [t.table.penalty(penalty, bankers.includes(seat))] : [];
  const title = t.table.throwFailed(room.nameAt(seat));
  return { title, detail: [...cost, t.table.mustPlay].join(' · '), cards: stood?.cards ?? [] };
}

/** `declarer` held the standing declaration before the event. */
export function newsOf(room: Room, event: TableEvent, declarer: Seat | null): News | null {
  if (event.type === 'declared') return ofDeclaration(room, event.seat, event.cards, declarer);
  if (event.type === 'throw_failed') return ofFailedThrow(room, event.seat, event.penalty);
  if (event.type === 'hand_started' && event.redeals > 0)
    return { title: t.table.nobodyDeclared, detail: t.table.redeal(event.redeals), cards: [] };
  if (event.type !== 'trump_set' || declarer !== null) return null;
  const { turned, trump, level } = event;
  const title = turned ? t.table.kittyDecides : t.table.nobodyDeclared;
  return { title, detail: trumpsLine(trump, level), cards: namingCard(turned ?? [], trump, level) };
}
