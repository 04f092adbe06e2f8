import { t } from '../i18n/language.svelte';
import { hasCode } from '../net/api';
import { Stored } from '../stored';
import { notice } from '../ui/notice.svelte';
import { puzzles } from './api';
import { areLines, type Line } from './attempts';

const RETRY_MS = 5000;
const PASSING_FAULTS = ['offline', 'rate_limited', 'unavailable', 'bad_token'];

const saved = new Stored<Line[]>('wins', areLines);

/** Wins that the server hasn't judged yet. They are kept until it has, across visits too. */
class Outbox {
  /** Whether the last try to send one failed. */
  stalled = $state(false);
  /** How many the server has judged. Whatever shows results loads them again when this changes. */
  judged = $state(0);
  #wins = $state.raw(saved.get() ?? []);
  #sending = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  holds(id: string): boolean {
    return this.#wins.some((win) => win.id === id);
  }

  add(win: Line) {
    this.#change((wins) => [...wins, win]);
    void this.flush();
  }

  async flush() {
    if (this.#sending) return;
    clearTimeout(this.#timer);
    this.#sending = true;
    let win;
    while ((win = this.#wins[0]) && (await this.#send(win))) this.judged += 1;
    this.#sending = false;
    this.stalled = win !== undefined;
    if (this.stalled) this.#timer = setTimeout(() => void this.flush(), RETRY_MS);
  }

  async #send(win: Line): Promise<boolean> {
    try {
      await puzzles.solve(win.id, win.moves);
    } catch (error) {
      if (PASSING_FAULTS.some((code) => hasCode(error, code))) return false;
      notice.show(t.tiles.refused);
    }
    this.#change((wins) => wins.filter((other) => JSON.stringify(other) !== JSON.stringify(win)));
    return true;
  }

  /** Starts from what is stored, which another tab may have added to. */
  #change(change: (wins: Line[]) => Line[]) {
    this.#wins = change(saved.get() ?? []);
    saved.set(this.#wins);
  }
}

export const outbox = new Outbox();
