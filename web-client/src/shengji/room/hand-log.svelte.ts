import type { Card, LastTrick, Play, Seat, TableEvent } from '../../protocol';
import { pointsOf } from '../rules/cards';
import { standing } from '../rules/standing';

/** The tricks that `events` finish. */
function tricksIn(events: TableEvent[]): LastTrick[] {
  const tricks: LastTrick[] = [];
  let plays: Play[] = [];
  let thrown: Pick<Play, 'attempted'> = {};
  for (const event of events) {
    if (event.type === 'throw_failed') thrown = { attempted: event.cards };
    if (event.type === 'played') {
      plays.push({ seat: event.seat, cards: event.cards, ...thrown });
      thrown = {};
    }
    if (event.type === 'trick_won') {
      tricks.push({ plays, winner: event.seat, points: event.points });
      plays = [];
    }
  }
  return tricks;
}

/**
 * What has happened in this hand, apart from the plays that were taken back.
 * A socket's first update brings all of the hand's events, so a reload loses nothing.
 */
export class HandLog {
  #events = $state.raw<TableEvent[]>([]);

  get played(): Card[] {
    return this.#events.flatMap((event) => (event.type === 'played' ? event.cards : []));
  }

  playedBy(seat: Seat): Card[] {
    return this.#events.flatMap((event) => (event.type === 'played' && event.seat === seat ? event.cards : []));
  }

  /** The plays of each finished trick. */
  get tricks(): Play[][] {
    return tricksIn(this.#events).map(({ plays }) => plays);
  }

  /** The seats that have passed up a retake since the last bury. */
  get passed(): Seat[] {
    const buried = this.#events.map(({ type }) => type).lastIndexOf('buried');
    return this.#events.slice(buried + 1).flatMap((event) => (event.type === 'passed' ? [event.seat] : []));
  }

  /** Whether a declaration came after a bury. */
  isRetake(declared: TableEvent): boolean {
    return this.#events.slice(0, this.#events.indexOf(declared) + 1).some(({ type }) => type === 'buried');
  }

  /** The tricks that some of the hand's `events` finished, and that still stand. */
  finishedBy(events: TableEvent[]): LastTrick[] {
    const wins = this.#events.filter(({ type }) => type === 'trick_won');
    return tricksIn(this.#events).filter((_, place) => events.some((event) => event === wins[place]));
  }

  /** What failed throws have added to the attackers' points. */
  penalty(bankers: Seat[]): number {
    return this.#events
      .filter((event) => event.type === 'throw_failed')
      .reduce((sum, { seat, penalty }) => sum + (bankers.includes(seat) ? penalty : -penalty), 0);
  }

  /** The point cards in the finished tricks of some seats. */
  takenBy(isTheirs: (seat: Seat) => boolean): Card[] {
    const theirs = tricksIn(this.#events).filter(({ winner }) => isTheirs(winner));
    return theirs.flatMap(({ plays }) => plays.flatMap(({ cards }) => cards.filter(pointsOf)));
  }

  add(event: TableEvent) {
    if (event.type === 'hand_started') this.#events = [];
    else if (event.type !== 'dealt' && event.type !== 'chat') this.#events = standing([...this.#events, event]);
  }
}
