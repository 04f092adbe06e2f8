import { t } from '../../i18n/language.svelte';
import type { Seat, TableEvent, View } from '../../protocol';
import { secondsUntil } from '../../shared/ui/clock';
import { callName, callNames, cardNames, declarationName, leadName } from '../cards/names';
import type { Room } from '../room/room.svelte';
import { pointsIn, rankLabel } from '../rules/cards';
import { oneSuit } from '../rules/order';
import { friendsOf } from '../rules/sizes';
import { isSolo } from '../rules/solo';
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

/** The one line that says what is happening, or what I should do. `bid` is the one that I have chosen. */
export function statusLine(room: Room, move: Move, bid?: number): string {
  const { view, prompt } = room;
  const absentSeat = awaitedAbsentSeat(room);
  if (view.take_back) return takeBackLine(room, view.take_back);
  if (move.prompt) return instruction(room, move);
  if (move.overdue) return t.table.sending;
  if (absentSeat !== undefined) return t.table.isAway(room.nameAt(absentSeat));
  if (room.auto) return t.table.autoPlaying;
  if (view.phase === 'dealing') return dealingLine(room);
  if (prompt?.ask === 'call') return t.calls.instruction;
  if (prompt?.ask === 'bid') return bid ? t.bidding.meaning(bid) : t.bidding.instruction(view.bid?.points);
  if (prompt?.ask === 'name_trump') return t.bidding.chooseTrumps;
  if (prompt?.ask === 'declare') return prompt.options.flat().length ? t.retake.mayRetake : t.retake.cannot;
  if (view.to_act === null || view.to_act === view.seat) return '';
  return waitingLine(room, room.nameAt(view.to_act));
}

function waitingLine({ view, match }: Room, name: string): string {
  if (view.phase === 'bidding') return t.bidding.waiting(name);
  if (view.phase === 'naming') return t.bidding.naming(name);
  if (view.phase === 'burying') return view.retaking ? t.retake.waiting(name) : t.table.burying(name);
  if (view.phase === 'calling') return t.calls.calling(name, friendsOf(match.rules, view.counts.length));
  return t.table.waitingForPlay(name);
}

function takeBackLine(room: Room, { seat, waiting_for }: NonNullable<View['take_back']>): string {
  if (seat !== room.view.seat) return t.takeBack.asked(room.nameAt(seat));
  const names = t.common.list(waiting_for.map((each) => room.nameAt(each)));
  return t.takeBack.waiting(secondsUntil(room.takeBackDeadline), names);
}

function instruction({ view, order }: Room, { prompt, cards, owed }: Move): string {
  if (prompt?.ask === 'bury') return t.table.buryCount(cards.length, owed ?? 0, pointsIn(cards));
  if (owed === null && cards.length && oneSuit(cards, order)) return leadName(cards, order);
  if (owed === null || view.trick.length === 0) return t.table.yourLead;
  return cards.length && cards.length !== owed ? t.table.chooseExactly(owed, cards.length) : t.table.yourTurn(owed);
}

function dealingLine(room: Room): string {
  const { declaration, waiting_for, level } = room.view;
  if (isSolo(room.match.rules)) return t.bidding.dealing;
  if (waiting_for && room.deadline !== null) return t.table.lastCall(secondsUntil(room.deadline));
  if (room.info.tryout && room.deadline !== null) return t.table.dealWaits(secondsUntil(room.deadline));
  if (declaration) return t.table.declared(room.nameAt(declaration.seat), declarationName(declaration.cards));
  return t.table.dealing(rankLabel(level));
}

/** What a screen reader says of an event, if anything. */
export function narrate(room: Room, event: TableEvent): string[] {
  switch (event.type) {
    case 'declared':
      return [t.table.declared(room.nameAt(event.seat), cardNames(event.cards))];
    case 'bid':
      return [t.bidding.said(room.nameAt(event.seat), event.points)];
    case 'passed':
      return [t.retake.passed(room.nameAt(event.seat))];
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
