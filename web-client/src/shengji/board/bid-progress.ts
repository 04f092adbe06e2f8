import { t } from '../../i18n/language.svelte';
import { bandsOf, outcomeOf } from '../rules/solo';

/**
 * In sandaha: the next total that the attackers are playing for, and the bands on the way to it.
 * Past the bid, the label says what they have reached, or the new target would look like the bid.
 */
export function progressToward(bid: number | undefined, points: number) {
  if (bid === undefined) return {};
  const starts = bandsOf(bid).map(({ from }) => from);
  const target = starts.find((from) => from >= bid && from > points) ?? Math.max(...starts);
  const label = points >= bid ? t.outcomes.reached(outcomeOf(bid, points)) : undefined;
  return { target, label, notches: starts.filter((from) => from > 5 && from < target) };
}
