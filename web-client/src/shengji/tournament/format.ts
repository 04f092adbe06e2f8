import type { Game, Pace, Rules, Switches } from '../../protocol';
import { GAMES, PRESETS } from '../generated/rules';
import { hasTeams } from '../rules/sides';
import { sizesOf } from '../rules/sizes';
import { matters, type SwitchName } from '../rules/switches';
import { changed, SWITCH_NAMES } from '../settings/offered';

export const SEATS = 4;
export const TOURNAMENT_GAMES = GAMES.filter((game) => hasTeams(PRESETS[game]));

/** These are about levels or the course of a match. In a tournament the deal fixes both, and only points count. */
const UNUSED: SwitchName[] = ['hook', 'must_play', 'scoring', 'start_level', 'first_banker', 'end', 'max_hands'];

/** The switches that have an effect in a tournament. */
export const switchesOf = (rules: Rules) =>
  SWITCH_NAMES.filter((name) => matters(name, rules) && !UNUSED.includes(name));

/** Those of them that differ from the game's preset. */
export const changesOf = (game: Game, rules: Rules) => changed(game, rules).filter((name) => !UNUSED.includes(name));

export const switchesToSend = (game: Game, rules: Rules): Switches => ({
  ...Object.fromEntries(changesOf(game, rules).map((name) => [name, rules[name]])),
  decks: rules.decks,
});

const MINUTES_TO_DEAL = 1.5;
const MINUTES_A_CARD = 0.25;
const MINUTES_BETWEEN_ROUNDS = 3;
const SLOWNESS: Partial<Record<Pace, number>> = { slow: 1.3, brisk: 0.85 };

/** A guess at the minutes that people take for a hand, and for the whole tournament to the next five. */
export function minutesFor(rules: Rules, pace: Pace, rounds: number, hands: number) {
  const hand = Math.round((MINUTES_TO_DEAL + MINUTES_A_CARD * sizesOf(rules, SEATS).hand) * (SLOWNESS[pace] ?? 1));
  return { hand, total: Math.ceil((rounds * hands * hand + (rounds - 1) * MINUTES_BETWEEN_ROUNDS) / 5) * 5 };
}
