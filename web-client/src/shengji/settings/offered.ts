import { house } from '../../i18n/en/house';
import type { Game, Rules, Switches } from '../../protocol';
import { isChanged, type SwitchName } from '../rules/switches';

/** The switches in the order shown, which is the order of their English names in `i18n/`. */
export const SWITCH_NAMES = Object.keys(house.switches) as SwitchName[];

/** The switches in force that differ from the game's preset. */
export const changed = (game: Game, rules: Rules) => SWITCH_NAMES.filter((name) => isChanged(name, game, rules));

/** Those switches with their values. */
export const houseRulesOf = (game: Game, rules: Rules): Switches =>
  Object.fromEntries(changed(game, rules).map((name) => [name, rules[name]]));
