import type { house } from '../../i18n/en/house';
import type { Game, Rules, Switches } from '../../protocol';
import { isChanged, matters, type SwitchName } from '../rules/switches';

export type SwitchGroup = keyof typeof house.groups;

/** The lobby lists the groups and their switches in this order. */
const GROUP_OF: Record<SwitchName, SwitchGroup> = {
  twos: 'common',
  retake: 'common',
  hook: 'common',
  must_play: 'common',
  stakes: 'common',
  banker_wins_double: 'common',
  calls: 'friends',
  own_call: 'friends',
  throws: 'tricks',
  throw_suits: 'tricks',
  throw_penalty: 'tricks',
  ruff: 'tricks',
  follow: 'tricks',
  keep_sets: 'tricks',
  fouls: 'tricks',
  kitty: 'scoring',
  scoring: 'scoring',
  start_level: 'match',
  first_banker: 'match',
  no_declaration: 'match',
  end: 'match',
  max_hands: 'match',
};

export const SWITCH_NAMES = Object.keys(GROUP_OF) as SwitchName[];

/** The switches that have an effect under `rules`, by group. No group is empty. */
export function groupsOf(rules: Rules): { group: SwitchGroup; names: SwitchName[] }[] {
  const offered = SWITCH_NAMES.filter((name) => matters(name, rules));
  const groups = [...new Set(offered.map((name) => GROUP_OF[name]))];
  return groups.map((group) => ({ group, names: offered.filter((name) => GROUP_OF[name] === group) }));
}

/** The switches in force that differ from the game's preset. */
export const changed = (game: Game, rules: Rules) => SWITCH_NAMES.filter((name) => isChanged(name, game, rules));

/** Those switches with their values. */
export const houseRulesOf = (game: Game, rules: Rules): Switches =>
  Object.fromEntries(changed(game, rules).map((name) => [name, rules[name]]));
