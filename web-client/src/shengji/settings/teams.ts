import type { Rank, Rules, Seat } from '../../protocol';
import { membersOf, teamOf } from '../rules/seats';

/** The seats that share a level: each of two fixed teams, or else each seat alone. */
export function levelGroups(levels: Rank[], { teams }: Pick<Rules, 'teams'>): { seats: Seat[]; level: Rank }[] {
  if (teams !== 'fixed') return levels.map((level, seat) => ({ seats: [seat], level }));
  return levels.slice(0, 2).map((level, seat) => ({ seats: membersOf(teamOf(seat), levels.length), level }));
}
