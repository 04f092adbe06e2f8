import { onMount } from 'svelte';
import { explain } from '../../i18n/language.svelte';
import type { Tournament } from '../../protocol';
import { hasCode } from '../../shared/net/api';
import { router } from '../../shared/router.svelte';
import { notice } from '../../shared/ui/notice.svelte';
import { tournaments } from './api';
import { isCovered, isEntered, peopleOf } from './progress';
import { goToNewSeat } from './seat';

const POLL_MS = 3000;
/** A club's phones share one address, which may make 50 requests a second. This keeps them to half of that. */
const POLL_MS_EACH = 40;
const AFTER_FAILURE_MS = 5000;
const FINISHED_MS = 60_000;

export type View = 'standings' | 'tables' | 'entrants' | 'deals';

/** One tournament, kept up to date while the tab is in sight. It takes an entrant to each new seat. */
export class Feed {
  readonly id: string;
  tournament = $state.raw<Tournament>();
  /** Why the latest request failed. The last answer stays meanwhile. */
  failure = $state.raw<unknown>(null);
  /** Whether a change is on its way to the server. */
  busy = $state(false);
  /** What its page shows. It is kept here, so that Back from a replay returns to it. */
  shown = $state<{ view?: View; round?: number; deal?: number }>({});
  /** The round for which I have said that I am here. */
  #hereFor = $state<number>();
  /** How many components are showing it. */
  readers = 0;
  #requests = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string) {
    this.id = id;
  }

  async refresh() {
    const request = this.stop();
    const answer = await tournaments.get(this.id).then(
      (tournament) => ({ tournament, failure: null }),
      (failure: unknown) => ({ tournament: undefined, failure }),
    );
    if (request !== this.#requests) return;
    this.failure = answer.failure;
    if (answer.tournament) this.#accept(answer.tournament);
    if (!hasCode(answer.failure, 'not_found')) this.#schedule();
  }

  /** Asks at once, if the answer is wanted. */
  poll() {
    if (this.#isWanted) void this.refresh();
    else this.#schedule();
  }

  /** Makes a change, and shows the tournament as it then stands. A refusal is explained in a toast. */
  async act(change: () => Promise<unknown>) {
    this.busy = true;
    await change().catch((error: unknown) => notice.show(explain(error)));
    await this.refresh();
    this.busy = false;
  }

  /** If the AI was put in for me, has the page take me to my seat in the next round all the same. */
  comeBack() {
    if (this.tournament && isCovered(this.tournament)) this.#hereFor = this.tournament.round + 1;
  }

  /** Whether my seat in `round` is left to the AI. Going there would take it back, and my phone may be unattended. */
  isAway(tournament: Tournament, round: number): boolean {
    return isCovered(tournament) && this.#hereFor !== round;
  }

  /** Ends the polling, and makes any answer that is on its way obsolete. */
  stop(): number {
    clearTimeout(this.#timer);
    return ++this.#requests;
  }

  /** An entrant may be reading a replay or the rules when the next round starts. Someone in another room stays there. */
  get #isWanted(): boolean {
    if (document.hidden) return false;
    if (this.readers) return true;
    return router.route.page !== 'room' && this.tournament?.can_enter === true && isEntered(this.tournament);
  }

  #accept(tournament: Tournament) {
    const { route } = router;
    const isProjected = route.page === 'tournament' && route.screen;
    // Whether the answer is wanted depends on the one before, since the last round leaves nothing to wait for.
    if (this.#isWanted && !isProjected && !this.isAway(tournament, tournament.round)) goToNewSeat(tournament);
    if (tournament.round !== this.tournament?.round) this.shown = {};
    this.tournament = tournament;
  }

  get #pause(): number {
    if (this.failure || !this.tournament) return AFTER_FAILURE_MS;
    if (this.tournament.state === 'finished' && !this.tournament.provisional) return FINISHED_MS;
    return Math.max(POLL_MS, POLL_MS_EACH * peopleOf(this.tournament).length);
  }

  #schedule() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.poll(), this.#pause);
  }
}

/** The tournament that was opened last. */
let latest: Feed | undefined;

document.addEventListener('visibilitychange', () => latest?.poll());
for (const event of ['pageshow', 'online']) addEventListener(event, () => latest?.poll());

/** The feed of a tournament, for the component that calls this as it starts. */
export function follow(id: string): Feed {
  if (latest?.id !== id) {
    latest?.stop();
    latest = new Feed(id);
  }
  const feed = latest;
  onMount(() => {
    feed.readers++;
    void feed.refresh();
    return () => feed.readers--;
  });
  return feed;
}
