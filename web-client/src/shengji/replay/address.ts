import type { Seat } from '../../protocol';
import { entryState, router } from '../../shared/router.svelte';

/** What a link says of how to show its hand. */
export interface Moment {
  seat: Seat;
  step: number;
  /** The seat that the coach reviews. */
  reviewed: Seat | null;
}

export function momentIn(search: string): Moment {
  const query = new URLSearchParams(search);
  // A chat app may take the punctuation after a link for part of it.
  const number = (name: string) => Number(/^\d+/.exec(query.get(name) ?? '')?.[0] ?? 0);
  const seatIn = (name: string) => (number(name) < 4 ? number(name) : 0);
  const reviewed = number('review') === 1 ? seatIn(query.has('of') ? 'of' : 'seat') : null;
  return { seat: seatIn('seat'), step: number('step'), reviewed };
}

export function queryOf({ seat, step, reviewed }: Moment): string {
  const review = reviewed === null ? '' : `&review=1${reviewed === seat ? '' : `&of=${reviewed}`}`;
  return `seat=${seat}${step ? `&step=${step}` : ''}${review}`;
}

/** Whether the page before this one is ours. Once found out, it is kept with the history entry. */
function cameFromInside(): boolean {
  const kept = entryState().inside;
  if (kept !== undefined) return kept;
  const loaded = performance.getEntriesByType('navigation')[0]?.name ?? location.href;
  const moved = new URL(loaded).pathname !== location.pathname;
  return history.length > 1 && (moved || document.referrer.startsWith(`${location.origin}/`));
}

/** Safari throws after 100 changes of address in 30 s. */
const SETTLE_MS = 400;

/** The address of a replay, and the way back from it. */
export class AddressBar {
  readonly opened = momentIn(location.search);
  readonly #path = location.pathname;
  readonly #inside = cameFromInside();

  /** Writes the moment once it has stood for a while. It returns the way to call that off. */
  keep(moment: Moment): () => void {
    const query = queryOf(moment);
    const write = () => {
      if (location.pathname === this.#path)
        history.replaceState({ ...entryState(), inside: this.#inside }, '', `?${query}`);
    };
    const timer = setTimeout(write, SETTLE_MS);
    // Back from a dialog leads to an entry that has an earlier moment.
    addEventListener('popstate', write);
    return () => {
      clearTimeout(timer);
      removeEventListener('popstate', write);
    };
  }

  back() {
    if (this.#inside) history.back();
    else router.go('/');
  }
}
