import { t } from '../i18n/language.svelte';
import { hasCode } from '../shared/net/api';
import { StoredForGuest } from '../shared/stored';
import { notice } from '../shared/ui/notice.svelte';
import { puzzles } from './api';
import { areMoveLists, isSameMoveList, type MoveList } from './attempts';

const RETRY_MS = 5000;
/** The errors that mean that the server rejected a win. After any other, the win is kept and sent again. */
const REFUSALS = [
  'not_found',
  'dock_full',
  'no_such_tile',
  'tile_gone',
  'tile_covered',
  'power_up_unavailable',
  'unfinished',
];

const saved = new StoredForGuest<MoveList[]>('wins', areMoveLists);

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

  add(win: MoveList) {
    this.#change((wins) => (wins.some((other) => isSameMoveList(other, win)) ? wins : [...wins, win]));
    void this.flush();
  }

  async flush() {
    if (this.#sending) return;
    clearTimeout(this.#timer);
    this.#sending = true;
    let win;
    // Changing guest clears the stored wins, so they are read again each time.
    while ((win = (this.#wins = saved.get() ?? [])[0]) && (await this.#send(win))) this.judged += 1;
    this.#sending = false;
    this.stalled = win !== undefined;
    if (this.stalled) this.#timer = setTimeout(() => void this.flush(), RETRY_MS);
  }

  async #send(win: MoveList): Promise<boolean> {
    try {
      // A network's sign-in page may answer in the server's place.
      if (!(await puzzles.solve(win.id, win.moves)).solved) return false;
    } catch (error) {
      if (!REFUSALS.some((code) => hasCode(error, code))) return false;
      notice.show(t.home.solutionRefused);
    }
    this.#change((wins) => wins.filter((other) => !isSameMoveList(other, win)));
    return true;
  }

  /** Starts from what is stored, which another tab may have added to. */
  #change(change: (wins: MoveList[]) => MoveList[]) {
    this.#wins = change(saved.get() ?? []);
    saved.set(this.#wins);
  }
}

export const outbox = new Outbox();
