import { t } from '../../i18n/language.svelte';
import type { Seat } from '../../protocol';
import type { Room } from '../room/room.svelte';
import { roleOf, type Role } from '../rules/sides';

/** Whoever takes a seat after a hand had no role in it. */
export function roleAt({ view, info, lineup, match }: Room, seat: Seat): Role | null {
  const played = (lineup ?? info).seats[seat]?.player === info.seats[seat]?.player;
  return played ? roleOf(seat, view, match.rules) : null;
}

/** What a seat said last in the auction, or in the round of retakes, while that goes on. */
export function saidBy({ view, log }: Room, seat: Seat): string | null {
  if (view.retaking) return log.passed.includes(seat) ? t.retake.pass : null;
  const said = view.phase === 'bidding' && view.auction?.filter((bid) => bid.seat === seat).pop();
  if (!said) return null;
  return said.points ? t.bidding.brief(said.points) : t.bidding.pass;
}
