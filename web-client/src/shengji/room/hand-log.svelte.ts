import type { Card, Seat, TableEvent } from '../../protocol';
import { pointsOf } from '../rules/cards';

/** What has been played in this hand. A socket's first update brings all of its events, so a reload loses nothing. */
export class HandLog {
  played = $state.raw<Card[]>([]);
  /** Each point card in a finished trick, with the seat that won it. */
  #taken = $state.raw<{ card: Card; by: Seat }[]>([]);
  #failedThrows = $state.raw<{ seat: Seat; penalty: number }[]>([]);
  #gathered = 0;

  /** What failed throws have added to the attackers' points. */
  penalty(bankers: Seat[]): number {
    return this.#failedThrows.reduce(
      (sum, { seat, penalty }) => sum + (bankers.includes(seat) ? penalty : -penalty),
      0,
    );
  }

  takenBy(isTheirs: (seat: Seat) => boolean): Card[] {
    return this.#taken.flatMap(({ card, by }) => (isTheirs(by) ? [card] : []));
  }

  add(event: TableEvent) {
    if (event.type === 'hand_started') {
      this.played = [];
      this.#taken = [];
      this.#failedThrows = [];
      this.#gathered = 0;
    }
    if (event.type === 'throw_failed') this.#failedThrows = [...this.#failedThrows, event];
    if (event.type === 'played') this.played = [...this.played, ...event.cards];
    if (event.type !== 'trick_won') return;
    const points = this.played.slice(this.#gathered).filter(pointsOf);
    this.#taken = [...this.#taken, ...points.map((card) => ({ card, by: event.seat }))];
    this.#gathered = this.played.length;
  }
}
