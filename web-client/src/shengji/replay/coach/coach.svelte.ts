import type { HandRecord, Review, Seat } from '../../../protocol';
import { call, hasCode } from '../../../shared/net/api';
import { guest } from '../../../shared/net/guest.svelte';
import type { AnyRemark } from './remarks';

const POLL_MS = 1000;
const RETRY_MS = 3000;
/** How long temporary errors are retried before one is shown. */
const RETRY_FOR_MS = 45_000;
const TEMPORARY_ERRORS = ['offline', 'rate_limited', 'unavailable'];

/** Asks for one seat's review, and polls until it is finished. */
export class Coach {
  /** Whose review it is, once one has been asked for. */
  seat = $state<Seat | null>(null);
  review = $state.raw<Review>();
  failure = $state.raw<unknown>(null);
  /** Of both kinds, in the order of play. */
  readonly remarks: AnyRemark[] = $derived(
    [...(this.review?.opening_remarks ?? []), ...(this.review?.remarks ?? [])].sort((a, b) => a.event - b.event),
  );
  readonly #request: (seat: Seat) => Promise<Review>;
  /** Counts dismissals, so that a late answer is dropped. */
  #round = 0;

  /** Without an `id`, the record itself is sent. */
  constructor(record: HandRecord, id: string | undefined) {
    this.#request = (seat) =>
      id
        ? guest.asAnyone((token) => call('POST', `/hands/${id}/reviews`, token, { seat }))
        : call('POST', '/reviews', undefined, { seat, record });
  }

  get asked(): boolean {
    return this.seat !== null;
  }

  ask(seat: Seat) {
    this.dismiss();
    this.seat = seat;
    void this.#follow(seat, this.#round);
  }

  dismiss() {
    this.#round++;
    this.seat = null;
    this.review = undefined;
    this.failure = null;
  }

  async #follow(seat: Seat, round: number) {
    let failingSince: number | null = null;
    while (round === this.#round) {
      try {
        const review = await this.#request(seat);
        if (round !== this.#round) return;
        this.review = review;
        if (review.remarks) return;
        failingSince = null;
      } catch (error) {
        if (round !== this.#round) return;
        failingSince ??= Date.now();
        if (Date.now() - failingSince > RETRY_FOR_MS || !TEMPORARY_ERRORS.some((code) => hasCode(error, code))) {
          this.failure = error;
          return;
        }
      }
      await new Promise((resolve) => setTimeout(resolve, failingSince === null ? POLL_MS : RETRY_MS));
    }
  }
}
