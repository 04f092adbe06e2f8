import type { LastTrick, Pace, TableEvent, View } from '../../protocol';

const STAY_MS = 950;
export const SLOW_STAY_MS = 3500;
export const GATHER_MS = 220;

/** Keeps a finished trick on the board for a moment after the view has cleared it, then flies it to its winner. */
export class HeldTrick {
  trick = $state.raw<LastTrick | null>(null);
  gathering = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  update(events: TableEvent[], view: View, pace: Pace) {
    if (events.some(({ type }) => type === 'taken_back')) this.clear();
    else if (view.last_trick && events.some(({ type }) => type === 'trick_won')) {
      this.clear();
      this.trick = view.last_trick;
      this.#timer = setTimeout(() => this.#gather(), pace === 'slow' ? SLOW_STAY_MS : STAY_MS);
    } else if (
      events.some((event) => event.type === 'hand_started' || (event.type === 'played' && event.seat === view.seat))
    ) {
      // My own play must show at once.
      this.clear();
    }
    // However slow the pace, I must soon see the cards that I am asked to follow.
    if (this.trick && !this.gathering && pace === 'slow' && view.trick.length && view.to_act === view.seat) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#gather(), STAY_MS);
    }
  }

  clear() {
    clearTimeout(this.#timer);
    this.trick = null;
    this.gathering = false;
  }

  #gather() {
    this.gathering = true;
    this.#timer = setTimeout(() => this.clear(), GATHER_MS);
  }
}
