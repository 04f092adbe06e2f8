import { pointsOf } from '../cards/card';
import type { Card, Seat, TableEvent } from '../protocol';

/** What has been played in this hand. A socket's first update brings all of its events, so a reload loses nothing. */
export class HandLog {
  played = $state.raw<Card[]>([]);
  /** Each point card in a finished trick, with the seat that won it. */
  #taken = $state.raw<{ card: Card; by: Seat }[]>([]);
  #gathered = 0;

  takenBy(isTheirs: (seat: Seat) => boolean): Card[] {
    return this.#taken.flatMap(({ card, by }) => (isTheirs(by) ? [card] : []));
  }

  add(event: TableEvent) {
    if (event.type === 'hand_started') [this.played, this.#taken, this.#gathered] = [[], [], 0];
    if (event.type === 'played') this.played = [...this.played, ...event.cards];
    if (event.type !== 'trick_won') return;
    const points = this.played.slice(this.#gathered).filter(pointsOf);
    this.#taken = [...this.#taken, ...points.map((card) => ({ card, by: event.seat }))];
    this.#gathered = this.played.length;
  }
}
