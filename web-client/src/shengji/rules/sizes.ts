import type { Rules } from '../../protocol';
import { SIZES, TABLES } from '../generated/rules';
import { findsFriends } from './sides';

/** How many cards a hand and the kitty have, and how many points the pack has. */
export function sizesOf({ decks }: Rules, seats: number) {
  const sizes = SIZES.find((each) => each.decks === decks && each.seats === seats);
  if (!sizes) throw new Error(`No game has ${seats} seats and ${decks} decks`);
  return sizes;
}

/** How many friends the banker calls. */
export const friendsOf = (rules: Rules, seats: number) =>
  (findsFriends(rules) && TABLES.friends.find((table) => table.seats === seats)?.friends) || 0;

/** Four seats in fixed teams, with one or two decks. The coach reviews no other table, and others are drawn tighter. */
export const isSmallTable = (rules: Rules, seats: number) => seats === 4 && rules.decks <= 2 && !findsFriends(rules);
