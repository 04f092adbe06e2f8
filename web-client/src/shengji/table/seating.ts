import type { Seat } from '../../protocol';
import type { Room } from '../room/room.svelte';
import { roleOf, type Role } from '../rules/sides';
import { isSmallTable } from '../rules/sizes';

/** Whether the table is drawn tightly, to hold more seats, cards or calls than a small one has. */
export const isCompact = ({ match, view }: Room) => !isSmallTable(match.rules, view.counts.length);

/** Whoever takes a seat after a hand had no role in it. */
export function roleAt({ view, info, lineup, match }: Room, seat: Seat): Role | null {
  const played = (lineup ?? info).seats[seat]?.player === info.seats[seat]?.player;
  return played ? roleOf(seat, view, match.rules) : null;
}
