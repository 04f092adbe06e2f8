import type { PuzzleTurnout, Turnout } from '../../protocol';
import { Remote } from '../../shared/net/remote.svelte';
import { outbox } from '../outbox.svelte';
import { totals } from './api';
import { groupWords } from './messages';

/** How many tried and passed a day's puzzles. It is asked for again when what `date` reads changes. */
export class DayTurnout extends Remote<Turnout> {
  constructor(date: () => string | undefined) {
    super();
    $effect(() => {
      void outbox.judged;
      const day = date();
      if (day) void this.load(totals.turnout(day));
    });
  }

  of(id: string): PuzzleTurnout | undefined {
    return this.value?.puzzles.find((puzzle) => puzzle.id === id);
  }

  /** It is empty until the server has answered, and until somebody has tried. */
  text(id: string): string {
    const counts = this.of(id);
    return counts?.tried ? groupWords().turnout(counts.tried, counts.passed) : '';
  }
}
