import type { Rules } from '../../protocol';
import { scoringOf } from '../rules/scoring';
import { sizesOf } from '../rules/sizes';

/** The guide draws its tricks with this many players. */
export const SEATS = 4;

/** The switches, with the sizes and scoring that follow from them. */
export const factsOf = (rules: Rules) => ({ rules, ...sizesOf(rules, rules.seats), ...scoringOf(rules) });

export type Facts = ReturnType<typeof factsOf>;

/** The highest total of a band, if it has one. The last band ends only if there is a `stride`. */
export function topOf<Band extends { from: number }>(bands: Band[], band: Band, stride: number | null = null) {
  const next = bands[bands.indexOf(band) + 1]?.from ?? (stride && band.from + stride);
  return next ? next - 5 : undefined;
}

export const signed = (gain: number) => (gain > 0 ? `+${gain}` : String(gain).replace('-', '−'));
