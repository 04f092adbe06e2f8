import type { LastTrick, Play, TableEvent } from '../../protocol';

/** The tricks of the latest hand that `events` finish. `begun` is what lay on the table before them. */
export function tricksIn(events: TableEvent[], begun: Play[]): LastTrick[] {
  let tricks: LastTrick[] = [];
  let plays = begun;
  let thrown: Pick<Play, 'attempted'> = {};
  for (const event of events) {
    if (event.type === 'hand_started') {
      tricks = [];
      plays = [];
    }
    if (event.type === 'throw_failed') thrown = { attempted: event.cards };
    if (event.type === 'played') {
      plays = [...plays, { seat: event.seat, cards: event.cards, ...thrown }];
      thrown = {};
    }
    if (event.type === 'trick_won') {
      tricks.push({ plays, winner: event.seat, points: event.points });
      plays = [];
    }
  }
  return tricks;
}
