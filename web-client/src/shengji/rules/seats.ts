import type { Seat } from '../../protocol';

export type Place = 'bottom' | 'right' | 'top' | 'left';

/** Play goes counter-clockwise, so the next seat is on the right. */
const PLACES: Place[] = ['bottom', 'right', 'top', 'left'];

/** Where `seat` is on the screen of `viewer`. A spectator looks from seat 0. */
export function placeOf(seat: Seat, viewer: Seat | null): Place {
  return PLACES[(seat - (viewer ?? 0) + PLACES.length) % PLACES.length] ?? 'bottom';
}

/** Partners sit opposite. */
export const teamOf = (seat: Seat) => seat % 2;
