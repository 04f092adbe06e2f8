import { house } from '../../i18n/en/house';
import type { Game, Rules } from '../../protocol';
import { SWITCHES } from '../generated/rules';
import { isChanged, type ChoiceName, type SwitchName } from '../rules/switches';

/** The switches in the order shown, which is the order of their English names in `i18n/`. */
export const SWITCH_NAMES = Object.keys(house.switches) as SwitchName[];

/** The switches in force that differ from the game's preset. */
export const changed = (game: Game, rules: Rules) => SWITCH_NAMES.filter((name) => isChanged(name, game, rules));

/** The values to offer. With one deck, the kitty's values that come to the same as `double` are left out. */
export function valuesOf(name: ChoiceName, rules: Rules): Rules[ChoiceName][] {
  if (name !== 'kitty' || rules.decks > 1) return [...SWITCHES[name].values];
  const likeDouble = rules.throws ? ['power'] : ['power', 'per_card'];
  return SWITCHES.kitty.values.filter((value) => value === rules.kitty || !likeDouble.includes(value));
}
