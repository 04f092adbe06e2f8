import type { Game, Rank, Rules, Switches } from '../../protocol';
import { PRESETS, START_LEVELS, SWITCHES } from '../generated/rules';

type OfKind<Kind> = { [Name in keyof Rules]: (typeof SWITCHES)[Name]['kind'] extends Kind ? Name : never }[keyof Rules];

/** A house rule. The game sets `teams`, and the table's size is chosen with the game. */
export type SwitchName = Exclude<keyof Rules, OfKind<'size'> | 'teams'>;
/** A switch that takes one of a few listed values. */
export type ChoiceName = OfKind<'choice'> & SwitchName;

/** Whether a switch has any effect under the other rules. */
export const matters = (name: SwitchName, rules: Rules) =>
  SWITCHES[name].unused_if
    .flatMap((setting) => Object.entries(setting))
    .every(([other, value]) => rules[other as keyof Rules] !== value);

/** Whether a switch matters, and differs from the game's preset. */
export const isChanged = (name: SwitchName, game: Game, rules: Rules) =>
  matters(name, rules) && String(rules[name]) !== String(PRESETS[game][name]);

/** `change`, and whatever else must change for the server to accept it. */
export function playable(rules: Rules, change: Switches): Switches {
  const next = { ...rules, ...change };
  const levels = START_LEVELS[next.end];
  const capped = (level: Rank) => (levels.includes(level) ? level : (levels[levels.length - 1] ?? level));
  const start = next.start_level;
  const start_level = Array.isArray(start) ? start.map(capped) : capped(start);
  return {
    ...change,
    ...(String(start_level) !== String(start) && { start_level }),
    ...(Array.isArray(start) && next.first_banker === null && { first_banker: 0 }),
  };
}
