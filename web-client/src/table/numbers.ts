import type { Rules } from '../protocol';

export const kittySize = ({ decks }: Rules) => (decks === 1 ? 6 : 8);
export const handSize = ({ decks }: Rules) => (decks === 1 ? 12 : 25);

/** The points with which the attackers take the bank. */
export const threshold = ({ decks }: Rules) => 40 * decks;

/** What the attackers are playing for: the bank, and then, where margins count, each further level. */
export function nextTarget(points: number, rules: Rules): number {
  const [needed, band] = [threshold(rules), threshold(rules) / 2];
  if (points < needed || rules.scoring === 'flat') return needed;
  return (Math.floor(points / band) + 1) * band;
}
