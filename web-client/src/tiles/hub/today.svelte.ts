import type { Daily, PuzzleStats } from '../../protocol';
import { UntilMidnight } from '../../shared/days/until-midnight.svelte';
import { puzzles } from '../api';
import { outbox } from '../outbox.svelte';

/** Today's puzzles and the player's record. */
export class Today extends UntilMidnight<{ day: Daily; stats: PuzzleStats | null; next_in_ms: number }> {
  constructor() {
    super(async () => {
      void outbox.judged;
      const [day, stats] = await Promise.all([puzzles.daily(), puzzles.stats()]);
      return { day, stats, next_in_ms: day.next_in_ms };
    });
  }
}
