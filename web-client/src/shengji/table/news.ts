import { t } from '../../i18n/language.svelte';
import type { Card, Rank, Seat, TableEvent, Trump } from '../../protocol';
import type { Room } from '../room/room.svelte';
import { rankLabel, rankOf, suitOf } from '../rules/cards';
import { stepOf } from '../rules/order';
import { roleOf, type Role } from '../rules/sides';

/** A message about something that the cards on the table don't make plain, such as a failed throw. */
export interface News {
  title: string;
  detail: string;
  cards: Card[];
  /** All of it in one line, if the title isn't enough. */
  brief?: string;
  /** Whether it is a friend's coming out. */
  festive?: boolean;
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
  const raised =
    declarer === seat ? t.table.reinforced(name, cards.length) : t.table.overrode(name, room.nameAt(declarer ?? seat));
  const title = declarer === null ? t.table.showedJokers(name, cards.length) : raised;
  return { title, detail: trumpsLine(suitOf(card) ?? 'none', room.view.level), cards };
}

/** What a failed throw cost, if anything. Nobody can say which side pays until the thrower's role is known. */
export function costOf(penalty: number, role: Role | null): string[] {
  if (penalty === 0) return [];
  return [role ? t.table.penalty(penalty, role !== 'attacker') : t.table.sidePenalty(penalty)];
}

const headline = (title: string): News => ({ title, detail: '', cards: [] });

function ofFailedThrow(room: Room, seat: Seat, penalty: number): News {
  const { trick, last_trick } = room.view;
  const stood = [...trick, ...(last_trick?.plays ?? [])].find((play) => play.seat === seat && play.attempted);
  const cost = costOf(penalty, roleOf(seat, room.view, room.match.rules));
  const title = t.table.throwFailed(room.nameAt(seat));
  return {
    title,
    detail: [...cost, t.table.mustPlay].join(' · '),
    cards: stood?.cards ?? [],
    brief: [title, ...cost].join(' · '),
  };
}

/** `declarer` held the standing declaration before the event. */
export function newsOf(room: Room, event: TableEvent, declarer: Seat | null): News | null {
  if (event.type === 'declared') return ofDeclaration(room, event.seat, event.cards, declarer);
  if (event.type === 'throw_failed') return ofFailedThrow(room, event.seat, event.penalty);
  if (event.type === 'called' && event.seat !== room.view.seat)
    return headline(t.calls.made(room.nameAt(event.seat), event.calls.length));
  // If the call found a friend, the next event replaces this.
  if (event.type === 'call_played') return headline(t.calls.spent(room.nameAt(event.seat)));
  if (event.type === 'friend_found') return { ...headline(t.calls.found(room.nameAt(event.seat))), festive: true };
  if (event.type === 'hand_started' && event.redeals > 0)
    return { title: t.table.nobodyDeclared, detail: t.table.redeal(event.redeals), cards: [] };
  if (event.type !== 'trump_set' || declarer !== null) return null;
  const { turned, trump, level } = event;
  const title = turned ? t.table.kittyDecides : t.table.nobodyDeclared;
  return { title, detail: trumpsLine(trump, level), cards: namingCard(turned ?? [], trump, level) };
}
