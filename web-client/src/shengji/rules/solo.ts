// Sandaha, where the lowest bidder plays alone for scores.
import type { Outcome, Rules } from '../../protocol';
import { BANDS, STAKES } from '../generated/rules';

export { BIDS, OUTCOMES } from '../generated/rules';

export const isSolo = ({ teams }: Pick<Rules, 'teams'>) => teams === 'solo';

/** The attackers' totals at which each outcome begins, from 0 up. A low bid leaves no room for some outcomes. */
export function bandsOf(bid: number) {
  const bands = BANDS[bid];
  if (!bands) throw new Error(`Nobody can bid ${bid}`);
  return bands;
}

/** Failed throws can take the points below 0, which counts as 0. */
export const outcomeOf = (bid: number, total: number): Outcome =>
  bandsOf(bid).reduce((reached, band) => (band.from <= total ? band : reached)).outcome;

/** A gain or a score with its sign: "+3", "0" or "−3". */
export const signed = (score: number) => (score > 0 ? `+${score}` : String(score).replace('-', '−'));

/** What a bid multiplies each gain by. */
export const stakeOf = (bid: number, { stakes, seats }: Pick<Rules, 'stakes' | 'seats'>) =>
  STAKES[stakes][seats]?.[bid] ?? 1;
