import type { Daily, PuzzleStats } from '../../protocol';
import { Remote } from '../../shared/net/remote.svelte';
import { puzzles } from '../api';
import { outbox } from '../outbox.svelte';

/** The timer may run a little ahead of the server's midnight. */
const MARGIN_MS = 500;

/** Today's puzzles and the player's record, kept fresh while the component that makes this lives. */
export class Today extends Remote<{ day: Daily; stats: PuzzleStats | null; endsAt: number }> {
  constructor() {
    super();
    $effect(() => {
      void outbox.judged;
      this.refresh();
      // A sleeping phone's timers stand still.
      document.addEventListener('visibilitychange', this.refresh);
      return () => document.removeEventListener('visibilitychange', this.refresh);
    });
    $effect(() => {
      if (!this.value) return;
      const timer = setTimeout(this.refresh, this.value.day.next_in_ms + MARGIN_MS);
      return () => clearTimeout(timer);
    });
  }

  refresh = () => {
    const answers = Promise.all([puzzles.daily(), puzzles.stats()]);
    void this.load(answers.then(([day, stats]) => ({ day, stats, endsAt: performance.now() + day.next_in_ms })));
  };
}
