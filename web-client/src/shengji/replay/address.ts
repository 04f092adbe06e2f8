import type { Seat } from '../../protocol';
import { entryState, router } from '../../shared/router.svelte';

/** The part of a replay's link that says where to open it. */
export interface Moment {
  seat: Seat;
  step: number;
  /** The seat that the coach reviews. */
  reviewed: Seat | null;
}

export function momentIn(search: string, seats: number): Moment {
  const query = new URLSearchParams(search);
  // A chat app may take the punctuation after a link for part of it.
  const number = (name: string) => Number(/^\d+/.exec(query.get(name) ?? '')?.[0] ?? 0);
  const seatIn = (name: string) => (number(name) < seats ? number(name) : 0);
  const reviewed = number('review') === 1 ? seatIn(query.has('of') ? 'of' : 'seat') : null;
  return { seat: seatIn('seat'), step: number('step'), reviewed };
}

export function queryOf({ seat, step, reviewed }: Moment): string {
  const review = reviewed === null ? '' : `&review=1${reviewed === seat ? '' : `&of=${reviewed}`}`;
  return `seat=${seat}${step ? `&step=${step}` : ''}${review}`;
}

/** Whether the previous page is one of this site's. The answer is kept with the history entry. */
function cameFromInside(): boolean {
  const kept = entryState().inside;
  if (kept !== undefined) return kept;
  const loaded = performance.getEntriesByType('navigation')[0]?.name ?? location.href;
  const moved = new URL(loaded).pathname !== location.pathname;
  return history.length > 1 && (moved || document.referrer.startsWith(`${location.origin}/`));
}

/** Safari throws after 100 changes of address in 30 s. */
const SETTLE_MS = 400;

/** The address of a replay, and where its Back button leads. */
export class AddressBar {
  readonly #search = location.search;
  readonly #path = location.pathname;
  readonly #inside = cameFromInside();

  /** The moment that the page was opened at, in a hand of so many `seats`. */
  opened(seats: number): Moment {
    return momentIn(this.#search, seats);
  }

  /** Writes the moment into the address after a delay. Returns a function that cancels this. */
  keep(moment: Moment): () => void {
    const query = queryOf(moment);
    const write = () => {
      if (location.pathname === this.#path)
        history.replaceState({ ...entryState(), inside: this.#inside }, '', `?${query}`);
    };
    const timer = setTimeout(write, SETTLE_MS);
    // Closing a dialog with Back returns to a history entry with an older moment, which needs rewriting.
    addEventListener('popstate', write);
    return () => {
      clearTimeout(timer);
      removeEventListener('popstate', write);
    };
  }

  /** A replay that was opened by a link leads to `outside`. */
  back(outside = '/') {
    if (this.#inside) history.back();
    else router.go(outside);
  }
}
