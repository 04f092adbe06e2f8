import type { Daily, PuzzleLevel } from '../../protocol';

interface Finished {
  date: string;
  level: PuzzleLevel;
  ranked: boolean;
}

/**
 * The unsolved puzzle to offer after a win: a harder one of the same day. If that day ended during a ranked game,
 * its other levels are no longer ranked, so today's easiest is offered instead.
 */
export function nextPuzzle(won: Finished, today: Daily, solved: string[]) {
  const newDay = won.ranked && won.date !== today.date;
  const levels = today.puzzles.map(({ level }) => level);
  return levels
    .slice(newDay ? 0 : levels.indexOf(won.level) + 1)
    .map((level) => ({ id: `${newDay ? today.date : won.date}-${level}`, level, newDay }))
    .find(({ id }) => !solved.includes(id));
}
