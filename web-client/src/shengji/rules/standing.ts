import type { TableEvent } from '../../protocol';

/** `events` without the take-backs, the plays that they took back, and what those plays brought about. */
export function standing<Event extends TableEvent>(events: Event[]): Event[] {
  let kept: Event[] = [];
  for (const event of events) {
    if (event.type !== 'taken_back') kept.push(event);
    else {
      const plays = kept.flatMap(({ type }, at) => (type === 'played' ? [at] : []));
      const from = plays[plays.length - event.plays.length] ?? 0;
      kept = kept.filter(({ type }, at) => at < from || !['played', 'trick_won', 'call_played'].includes(type));
    }
  }
  return kept;
}
