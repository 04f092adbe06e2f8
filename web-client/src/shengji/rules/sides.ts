// Who is on which side. An old record has no `teams` in its rules, and no `bankers` in its result.
import type { HandResult, Rules, Seat, View } from '../../protocol';
import { membersOf, seatsOf, teamOf } from './seats';
import { isSolo } from './solo';

export type Role = 'banker' | 'bankerSide' | 'friend' | 'attacker';
export type Sides = Pick<View, 'banker' | 'bankers' | 'calls' | 'result'>;

export const findsFriends = ({ teams }: Pick<Rules, 'teams'>) => teams === 'friends';

/** Whether even seats play against odd ones. Otherwise the banker starts alone. */
export const hasTeams = (rules: Pick<Rules, 'teams'>) => !findsFriends(rules) && !isSolo(rules);

/** Whether no seat can change sides any more. A called card that was buried leaves that open until the end. */
export const sidesKnown = ({ calls, result }: Sides, rules: Rules) =>
  !findsFriends(rules) || result !== undefined || (calls?.every(({ by }) => by !== undefined) ?? false);

/** Null until it is certain. */
export function roleOf(seat: Seat, sides: Sides, rules: Rules): Role | null {
  if (sides.banker === null) return null;
  if (seat === sides.banker) return 'banker';
  if (sides.bankers.includes(seat)) return findsFriends(rules) ? 'friend' : 'bankerSide';
  return sidesKnown(sides, rules) ? 'attacker' : null;
}

/** The seats of the side that won a hand. */
export function winnersOf({ bankers, held, next_banker }: HandResult, seats: number): Seat[] {
  if (!bankers) return membersOf(teamOf(next_banker), seats);
  return seatsOf(seats).filter((seat) => bankers.includes(seat) === held);
}

/** Whether the bankers earned a level more, for holding with fewer than half of the seats. */
export const heldShort = ({ bankers = [], held, levels }: HandResult, rules: Rules) =>
  findsFriends(rules) && held && rules.scoring === 'steps' && bankers.length < Math.floor(levels.length / 2);
