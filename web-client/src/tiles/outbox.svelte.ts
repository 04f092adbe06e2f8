import { t } from '../i18n/language.svelte';
import { hasCode } from '../shared/net/api';
import { StoredForGuest } from '../shared/stored';
import { notice } from '../shared/ui/notice.svelte';
import { puzzles } from './api';
import { areMoveLists, isSameMoveList, noteTimed, type MoveList } from './attempts';

/** An attempt's moves so far. Only a win that an older page left has no `attempt`. */
type Report = MoveList & ({ won: true; attempt?: string } | { won: false; attempt: string });

const RETRY_MS = 5000;
/** The least time between two reports of one attempt in progress. */
const REPORT_EVERY_MS = 3000;
/** The errors that mean that the server rejected the moves. After any other, they are kept and sent again. */
const REFUSALS = [
  'not_found',
  'dock_full',
  'no_such_tile',
  'tile_gone',
  'tile_covered',
  'power_up_unavailable',
  'unfinished',
];

const saved = new StoredForGuest<Report[]>('reports', areMoveLists);
const olderWins = new StoredForGuest<MoveList[]>('wins', areMoveLists);

/** Read each time, since another tab may have added to them, and changing guest clears them. */
const stored = (): Report[] => [
  ...(olderWins.get() ?? []).map((win) => ({ ...win, won: true as const })),
  ...(saved.get() ?? []),
];

/**
 * Attempts whose moves the server hasn't all seen, oldest first. They are kept until it has, across visits too.
 * Each waits as one report: a second sent straight after the first would make its moves seem to take no time.
 */
class Outbox {
  /** Whether the last try to send one failed. */
  stalled = $state(false);
  /** How many wins the server has judged. Whatever shows results loads them again when this changes. */
  judged = $state(0);
  #reports = $state.raw(stored());
  #sending = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The attempt that was reported too recently to be reported again. */
  #resting: string | undefined;

  /** Whether a win of this puzzle is waiting. */
  holds(id: string): boolean {
    return this.#reports.some((report) => report.id === id && report.won);
  }

  add(report: Report) {
    const isOlder = (other: Report) => other.id === report.id && other.attempt === report.attempt;
    this.#change((all) =>
      all.some(isOlder) ? all.map((other) => (isOlder(other) ? report : other)) : [...all, report],
    );
    if (report.won || !(this.stalled || this.#isResting(report))) void this.flush();
  }

  /** Sends what is waiting, without delay. */
  async flush() {
    if (this.#sending) return;
    clearTimeout(this.#timer);
    this.#resting = undefined;
    this.#sending = true;
    this.#reports = stored();
    let next;
    let sent = true;
    while (sent && (next = this.#reports[0]) && !this.#isResting(next)) sent = await this.#send(next);
    this.#sending = false;
    this.stalled = !sent;
    if (!sent || this.#resting) this.#timer = setTimeout(() => void this.flush(), sent ? REPORT_EVERY_MS : RETRY_MS);
  }

  #isResting(report: Report): boolean {
    return !report.won && report.attempt === this.#resting && this.#reports.length === 1;
  }

  async #send(report: Report): Promise<boolean> {
    const { id, attempt, moves } = report;
    try {
      // A network's sign-in page may answer in the server's place.
      if (report.won) {
        if (!(await puzzles.solve(id, { attempt, moves })).solved) return false;
      } else {
        const { ms } = await puzzles.report(id, { attempt: report.attempt, moves });
        if (ms === undefined) return false;
        noteTimed({ attempt: report.attempt, moves: moves.length, ms, at: Date.now() });
      }
    } catch (error) {
      if (!REFUSALS.some((code) => hasCode(error, code))) return false;
      if (report.won) notice.show(t.home.solutionRefused);
    }
    this.#change((all) => all.filter((other) => other.attempt !== attempt || !isSameMoveList(other, report)));
    if (report.won) this.judged += 1;
    else this.#resting = attempt;
    return true;
  }

  #change(change: (reports: Report[]) => Report[]) {
    this.#reports = change(stored());
    saved.set(this.#reports);
    olderWins.set(null);
  }
}

export const outbox = new Outbox();
