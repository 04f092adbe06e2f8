import type { Game, Switches } from '../../protocol';
import { PRESETS } from '../generated/rules';
import { scoringOf } from '../rules/scoring';
import { sizesOf } from '../rules/sizes';

/** The guide draws its tricks with this many players. */
export const SEATS = 4;

/** The switches, sizes and scoring of a game without house rules. */
export function factsOf(game: Game, size: Pick<Switches, 'seats' | 'decks'> = {}) {
  const rules = { ...PRESETS[game], ...size };
  return { rules, ...sizesOf(rules, rules.seats), ...scoringOf(rules) };
}

export type Facts = ReturnType<typeof factsOf>;
export type Band = Facts['bands'][number];

/** The highest total of a band, if it has one. */
export function topOf({ bands, stride }: Facts, band: Band): number | undefined {
  const next = bands[bands.indexOf(band) + 1]?.from ?? (stride && band.from + stride);
  return next ? next - 5 : undefined;
}
