import type { Daily, Group, PuzzleStats } from '../../protocol';
import { UntilMidnight } from '../../shared/days/until-midnight.svelte';
import { puzzles } from '../api';
import { groups } from '../groups/api';
import { outbox } from '../outbox.svelte';

/** Today's puzzles and the player's record. Their groups come at the same time, so that they push no button aside. */
export class Today extends UntilMidnight<{
  day: Daily;
  stats: PuzzleStats | null;
  groups: Group[];
  next_in_ms: number;
}> {
  constructor(withGroups = false) {
    super(async () => {
      void outbox.judged;
      const [day, stats, own] = await Promise.all([puzzles.daily(), puzzles.stats(), withGroups ? groups.own() : []]);
      return { day, stats, groups: own, next_in_ms: day.next_in_ms };
    });
  }
}
