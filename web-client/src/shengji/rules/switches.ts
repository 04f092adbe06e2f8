import type { Game, Rules } from '../../protocol';
import { PRESETS, SWITCHES } from '../generated/rules';

type OfKind<Kind> = { [Name in keyof Rules]: (typeof SWITCHES)[Name]['kind'] extends Kind ? Name : never }[keyof Rules];

/** A house rule. The game sets `teams`, and the table's size and pack are chosen with the game. */
export type SwitchName = Exclude<keyof Rules, OfKind<'size'> | 'teams' | 'without'>;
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
