import type { Play, Seat } from '../../protocol';
import { groupOf, type Group, type Order } from './order';

/** The suits that `seat` has shown that it has run out of, by not following them in full. */
export function lackedBy(seat: Seat, tricks: Play[][], order: Order): Group[] {
  const lacked = tricks.flatMap((plays) => {
    const led = plays[0]?.cards[0];
    const group = led && groupOf(led, order);
    const cards = plays.find((play) => play.seat === seat)?.cards ?? [];
    return group && cards.some((card) => groupOf(card, order) !== group) ? [group] : [];
  });
  return [...new Set(lacked)];
}
