import { t } from '../../i18n/language.svelte';
import type { Seat, TableEvent } from '../../protocol';
import { secondsUntil } from '../../shared/ui/clock';
import { callName, callNames, cardNames, declarationName, leadName } from '../cards/names';
import type { Room } from '../room/room.svelte';
import { pointsIn, rankLabel } from '../rules/cards';
import { oneSuit, orderOf } from '../rules/order';
import { friendsOf } from '../rules/sizes';
import type { Move } from './move.svelte';

/** The first seat that the table is waiting for, and whose player is away. */
export function awaitedAbsentSeat({ view, info }: Room): Seat | undefined {
  const absent = info.seats.flatMap((occupant, seat) =>
    occupant?.connected === false && !occupant.auto ? [seat] : [],
  );
  if (absent.length === 0 || info.on_hold) return absent[0];
  // The deal doesn't wait for an absent player, and the buttons to declare must stay on the screen.
  if (view.phase === 'dealing') return undefined;
  return absent.find((seat) => seat === view.to_act || view.waiting_for?.includes(seat));
}

/** The one line that says what is happening, or what I should do. */
export function statusLine(room: Room, move: Move): string {
  const { view } = room;
  const absentSeat = awaitedAbsentSeat(room);
  if (move.prompt) return instruction(room, move);
  if (move.overdue) return t.table.sending;
  if (absentSeat !== undefined) return t.table.isAway(room.nameAt(absentSeat));
  if (room.auto) return t.table.autoPlaying;
  if (view.phase === 'dealing') return dealingLine(room);
  if (room.prompt?.ask === 'call') return t.calls.instruction;
  if (view.to_act === null || view.to_act === view.seat) return '';
  if (view.phase === 'calling')
    return t.calls.calling(room.nameAt(view.to_act), friendsOf(room.match.rules, view.counts.length));
  if (view.phase === 'burying') return t.table.burying(room.nameAt(view.to_act));
  return t.table.waitingForPlay(room.nameAt(view.to_act));
}

function instruction({ view }: Room, { prompt, cards, owed }: Move): string {
  if (prompt?.ask === 'bury') return t.table.buryCount(cards.length, owed ?? 0, pointsIn(cards));
  if (owed === null && cards.length && oneSuit(cards, orderOf(view))) return leadName(cards, orderOf(view));
  if (owed === null || view.trick.length === 0) return t.table.yourLead;
  return cards.length && cards.length !== owed ? t.table.chooseExactly(owed, cards.length) : t.table.yourTurn(owed);
}

function dealingLine(room: Room): string {
  const { declaration, waiting_for, level } = room.view;
  if (waiting_for && room.deadline !== null) return t.table.lastCall(secondsUntil(room.deadline));
  if (declaration) return t.table.declared(room.nameAt(declaration.seat), declarationName(declaration.cards));
  return t.table.dealing(rankLabel(level));
}

/** What a screen reader says of an event, if anything. */
export function narrate(room: Room, event: TableEvent): string[] {
  switch (event.type) {
    case 'declared':
      return [t.table.declared(room.nameAt(event.seat), cardNames(event.cards))];
    case 'played':
      return [t.table.played(room.nameAt(event.seat), cardNames(event.cards))];
    case 'called':
      return [t.calls.called(room.nameAt(event.seat), callNames(event.calls))];
    case 'call_played':
      return [t.calls.played(room.nameAt(event.seat), callName(event))];
    case 'trick_won':
      return [t.table.wonTrick(room.nameAt(event.seat), event.points)];
    default:
      return [];
  }
}
