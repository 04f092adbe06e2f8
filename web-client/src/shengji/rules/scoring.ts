import type { Rules } from '../../protocol';

export const kittySize = ({ decks }: Rules) => (decks === 1 ? 6 : 8);
export const handSize = ({ decks }: Rules) => (decks === 1 ? 12 : 25);

/** The points with which the attackers take the bank. */
export const threshold = ({ decks }: Rules) => 40 * decks;

/** The totals short of `target` at which the hand's outcome changes, apart from the first point. */
export function stepsBelow(target: number, rules: Rules): number[] {
  const band = threshold(rules) / 2;
  return rules.scoring === 'flat' ? [] : Array.from({ length: target / band - 1 }, (_, step) => (step + 1) * band);
}

/** What the attackers are playing for: the bank, and then, where margins count, each further level. */
export function nextTarget(points: number, rules: Rules): number {
  const [needed, band] = [threshold(rules), threshold(rules) / 2];
  if (points < needed || rules.scoring === 'flat') return needed;
  return (Math.floor(points / band) + 1) * band;
}
