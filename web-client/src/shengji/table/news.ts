import { t } from '../../i18n/language.svelte';
import type { Card, Seat, TableEvent } from '../../protocol';
import type { Room } from '../room/room.svelte';
import { rankLabel, rankOf, suitOf } from '../rules/cards';
import { stepOf, type Order } from '../rules/order';
import type { EventOf } from '../rules/position';
import { roleOf, type Role } from '../rules/sides';
import { isSolo } from '../rules/solo';

/** A message about something that the cards on the table don't make plain, such as a failed throw. */
export interface News {
  title: string;
  /** It is cut short where the line has no room for it. */
  detail?: string;
  /** Whether it is a friend's coming out. */
  festive?: boolean;
}

export function trumpsLine({ trump, level, twos }: Order): string {
  if (trump && trump !== 'none') return t.table.trumpsAre(t.cards.groups[trump]);
  return t.table.noTrumpMeans(twos && level !== '2' ? [rankLabel(level), '2'] : [rankLabel(level)]);
}

/** Of the kitty's turned cards, the one that named the suit. */
export function namingCard(turned: Card[], order: Order): Card[] {
  const suit = turned.filter((card) => suitOf(card) === order.trump);
  return suit.sort((a, b) => stepOf(b, order) - stepOf(a, order)).slice(0, 1);
}

function ofDeclaration(room: Room, event: EventOf<'declared'>, declarer: Seat | null): News | null {
  const { seat, cards } = event;
  const [card] = cards;
  if (!card || (declarer === null && rankOf(card) !== null)) return null;
  const name = room.nameAt(seat);
  const detail = trumpsLine({ ...room.order, trump: suitOf(card) ?? 'none' });
  if (room.log.isRetake(event)) return { title: t.retake.retook(name), detail };
  const raised =
    declarer === seat ? t.table.reinforced(name, cards.length) : t.table.overrode(name, room.nameAt(declarer ?? seat));
  const title = declarer === null ? t.table.showedJokers(name, cards.length) : raised;
  return { title, detail };
}

/** What a failed throw cost, if anything. Nobody can say which side pays until the thrower's role is known. */
export function costOf(penalty: number, role: Role | null): string[] {
  if (penalty === 0) return [];
  return [role ? t.table.penalty(penalty, role !== 'attacker') : t.table.sidePenalty(penalty)];
}

function ofFailedThrow(room: Room, seat: Seat, penalty: number): News {
  const cost = costOf(penalty, roleOf(seat, room.view, room.match.rules));
  return { title: t.table.throwFailed(room.nameAt(seat)), detail: cost.join() };
}

function ofAuction(room: Room, { seat, points }: EventOf<'bid_won'>): News {
  const title = t.bidding.banks(room.nameAt(seat), points);
  const allPassed = room.view.auction?.every((bid) => bid.points === undefined);
  return { title, detail: allPassed ? t.bidding.allPassed : t.bidding.attackersNeed(points) };
}

function ofTakeBack(room: Room, { seat, plays }: EventOf<'taken_back'>): News {
  const detail = plays.length > 1 ? t.takeBack.laterPlays : '';
  return { title: t.takeBack.done(room.nameAt(seat)), detail };
}

/** `declarer` held the standing declaration before the event. */
export function newsOf(room: Room, event: TableEvent, declarer: Seat | null): News | null {
  if (event.type === 'declared') return ofDeclaration(room, event, declarer);
  if (event.type === 'throw_failed') return ofFailedThrow(room, event.seat, event.penalty);
  if (event.type === 'called' && event.seat !== room.view.seat)
    return { title: t.calls.made(room.nameAt(event.seat), event.calls.length) };
  // If the call found a friend, the next event replaces this.
  if (event.type === 'call_played') return { title: t.calls.spent(room.nameAt(event.seat)) };
  if (event.type === 'friend_found') return { title: t.calls.found(room.nameAt(event.seat)), festive: true };
  if (event.type === 'hand_started' && event.redeals > 0)
    return { title: t.table.nobodyDeclared, detail: t.table.redeal(event.redeals) };
  if (event.type === 'bid_won') return ofAuction(room, event);
  if (event.type === 'taken_back') return ofTakeBack(room, event);
  if (event.type === 'take_back_declined')
    return { title: event.by === undefined ? t.takeBack.unanswered : t.takeBack.refused(room.nameAt(event.by)) };
  if (event.type !== 'trump_set' || declarer !== null) return null;
  const { turned, trump, level, banker } = event;
  const order = { ...room.order, trump, level };
  const detail = trumpsLine(order);
  if (isSolo(room.match.rules)) return banker === room.view.seat ? null : { title: detail };
  const title = turned ? t.table.kittyDecides : t.table.nobodyDeclared;
  return { title, detail };
}
