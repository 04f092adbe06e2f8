import type { Rules } from '../../protocol';
import { SIZES, TABLES } from '../generated/rules';
import { findsFriends, hasTeams } from './sides';

/** The sizes of each table that plays with this pack. Old records lack `without`. */
export const tablesWith = ({ decks, without = [] }: Pick<Rules, 'decks' | 'without'>) =>
  SIZES.filter((each) => each.decks === decks && String(each.without) === String([...without].sort()));

/** How many cards a hand and the kitty have, and how many points the pack has. */
export function sizesOf(rules: Rules, seats: number) {
  const sizes = tablesWith(rules).find((each) => each.seats === seats);
  if (!sizes) throw new Error(`No game has ${seats} seats and this pack of ${rules.decks} decks`);
  return sizes;
}

/** How many friends the banker calls. */
export const friendsOf = (rules: Rules, seats: number) =>
  (findsFriends(rules) && TABLES.friends.find((table) => table.seats === seats)?.friends) || 0;

/** Four seats in fixed teams, with one or two decks and without `twos`. */
export const isSmallTable = (rules: Rules, seats: number) =>
  seats === 4 && rules.decks <= 2 && hasTeams(rules) && !rules.twos;
