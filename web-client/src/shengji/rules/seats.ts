import type { Seat } from '../../protocol';

/** The seats of a table of `count`, in the order of play. */
export const seatsOf = (count: number): Seat[] => [...Array(count).keys()];

/** Even seats play against odd ones. */
export const teamOf = (seat: Seat) => seat % 2;

export const membersOf = (team: number, count: number) => seatsOf(count).filter((seat) => teamOf(seat) === team);
