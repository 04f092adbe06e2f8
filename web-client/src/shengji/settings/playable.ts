import type { Game, Rank, Rules, StartLevel, Switches } from '../../protocol';
import { PRESETS, START_LEVELS, TABLES } from '../generated/rules';
import { seatsOf, teamOf } from '../rules/seats';
import { isSolo } from '../rules/solo';
import { houseRulesOf } from './offered';

/** The game's table of so many seats, if it has one. */
export const tableOf = (game: Game, seats: unknown) => TABLES[game].find((table) => table.seats === seats);

/** A level that can be started at, for everyone or for each seat. Partners share one, and a new seat gets the lowest. */
function startLevelOf({ start_level, end, seats, teams }: Rules): StartLevel {
  const levels = START_LEVELS[end];
  const capped = (level: Rank) => (levels.includes(level) ? level : (levels[levels.length - 1] ?? level));
  if (!Array.isArray(start_level)) return capped(start_level);
  return seatsOf(seats).map((seat) => capped(start_level[teams === 'fixed' ? teamOf(seat) : seat] ?? '2'));
}

/** `change`, and whatever else must change for the server to accept it. */
export function playable(rules: Rules, change: Switches): Switches {
  const next = { ...rules, ...change };
  const start_level = startLevelOf(next);
  const isAtTable = next.first_banker !== null && next.first_banker < next.seats;
  const first_banker = isAtTable ? next.first_banker : Array.isArray(start_level) ? 0 : null;
  return {
    ...change,
    ...(String(start_level) !== String(next.start_level) && { start_level }),
    ...(first_banker !== next.first_banker && { first_banker }),
  };
}

/** Those of `switches` that have an effect in `game`, made playable. Another game's may be among them. */
export function fittedTo(game: Game, switches: Switches): Switches {
  const preset = PRESETS[game];
  const wanted = { ...preset, ...switches };
  // Only the hand limit ends a match that has no levels.
  if (isSolo(preset)) wanted.max_hands ??= preset.max_hands;
  const { seats, decks, without } = wanted;
  return {
    ...houseRulesOf(game, { ...wanted, ...playable(wanted, {}) }),
    ...((seats !== preset.seats || decks !== preset.decks) && { seats, decks }),
    ...(String(without) !== String(preset.without) && { without }),
  };
}

/** The switches that give `game` the house rules `house` at `table`, with the usual decks. */
export const atTable = (game: Game, { seats, usual }: (typeof TABLES)[Game][number], house: Switches) =>
  fittedTo(game, { ...house, seats, decks: usual });
