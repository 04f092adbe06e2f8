import type { HandResult } from '../../protocol';

type Parts = Pick<HandResult, 'points' | 'kitty_points' | 'multiplier' | 'total'>;

/** How the attackers' total came about, such as "35 + 20 × 2 =". It is empty if their tricks are all there is to it. */
export function sumOf({ points, kitty_points, multiplier, total }: Parts, penalty: number): string {
  const kitty = kitty_points * multiplier;
  const terms = [
    penalty && `${penalty < 0 ? '−' : '+'} ${Math.abs(penalty)}`,
    kitty && `+ ${kitty_points}`,
    kitty && multiplier > 1 && `× ${multiplier}`,
  ].filter(Boolean);
  return terms.length ? [points - penalty, ...terms, points + kitty === total ? '=' : '→'].join(' ') : '';
}
