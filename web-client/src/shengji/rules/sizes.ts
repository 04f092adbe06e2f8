import type { Rules } from '../../protocol';
import { SIZES } from '../generated/rules';

/** How many cards a hand and the kitty have, and how many points the pack has. */
export function sizesOf({ decks }: Rules, seats: number) {
  const sizes = SIZES.find((each) => each.decks === decks && each.seats === seats);
  if (!sizes) throw new Error(`No game has ${seats} seats and ${decks} decks`);
  return sizes;
}
