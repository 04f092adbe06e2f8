import type { Rules } from '../../protocol';
import { SCORING } from '../generated/rules';

/** The scoring bands, and the `threshold`: the points with which the attackers take the bank. */
export function scoringOf({ decks, scoring }: Rules) {
  const bands = SCORING[decks]?.[scoring];
  if (!bands) throw new Error(`No game has ${decks} decks and ${scoring} scoring`);
  return bands;
}

/** The next total that the attackers are playing for: the bank, and then each further level. */
export function nextTarget(points: number, rules: Rules): number {
  const { threshold, stride } = scoringOf(rules);
  if (points < threshold || stride === null) return threshold;
  return points + stride - ((points - threshold) % stride);
}

/** The totals below `target` at which the hand's outcome changes, apart from the first point. */
export function bandsBelow(target: number, rules: Rules): number[] {
  const { stride } = scoringOf(rules);
  return stride === null ? [] : Array.from({ length: target / stride - 1 }, (_, band) => (band + 1) * stride);
}

/** All the points in the pack. Where only points count, the attackers' bar runs up to this. */
export const packPoints = ({ decks }: Rules) => decks * 100;
