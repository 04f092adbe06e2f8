import type { Seat } from '../../protocol';
import { seatsOf } from '../rules/seats';

/** In the order of play, which goes counter-clockwise from the viewer. */
export const SIDES = ['bottom', 'right', 'top', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** The seats on each side of the screen, in the order of play. */
export type Ring = Record<Side, Seat[]>;

/**
 * Places 3 to 8 seats: the viewer alone at the bottom, equal numbers left and right, and the rest at the top.
 * A `tall` ring has one seat at the top at most.
 */
export function ringOf(count: number, viewer: Seat | null, tall = false): Ring {
  // A spectator looks from seat 0.
  const seats = seatsOf(count).map((turns) => ((viewer ?? 0) + turns) % count);
  const perSide = tall ? Math.floor((count - 1) / 2) : count < 6 ? 1 : 2;
  return {
    bottom: seats.slice(0, 1),
    right: seats.slice(1, 1 + perSide),
    top: seats.slice(1 + perSide, -perSide),
    left: seats.slice(-perSide),
  };
}

export const sideOf = (seat: Seat, ring: Ring): Side => SIDES.find((side) => ring[side].includes(seat)) ?? 'bottom';
