import { bandsOf } from '../rules/solo';

/** In sandaha: the next total that the attackers are playing for, and the bands on the way to it. */
export function progressToward(bid: number, points: number) {
  const starts = bandsOf(bid).map(({ from }) => from);
  const target = starts.find((from) => from >= bid && from > points) ?? Math.max(...starts);
  return { target, notches: starts.filter((from) => from > 5 && from < target) };
}
