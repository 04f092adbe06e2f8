import type { Game, Rules, Switches } from '../../protocol';
import { GAMES, PRESETS } from '../generated/rules';
import { switchesIn } from '../settings/choice';

/** A game, its table and its house rules, under a name. `rules` has only what differs from the preset. */
export interface RuleSet {
  name: string;
  game: Game;
  rules: Switches;
}

export const LONGEST_NAME = 24;

export const rulesOf = ({ game, rules }: RuleSet): Rules => ({ ...PRESETS[game], ...rules });

/** A name as it is kept: on one line, and without the characters that reverse the text around them. */
export const tidied = (name: string) =>
  name
    .normalize()
    .replace(/[\s\p{Cc}\p{Bidi_Control}\u200b]+/gu, ' ')
    .trim();

export const isName = (name: unknown): name is string =>
  typeof name === 'string' && name !== '' && name === tidied(name) && [...name].length <= LONGEST_NAME;

/** Whether `whole` has every switch of `part`, with the same value. */
const covers = (whole: Switches, part: object) =>
  Object.entries(part).every(([name, value]) => JSON.stringify(whole[name as keyof Rules]) === JSON.stringify(value));

export const playsAlike = (a: Omit<RuleSet, 'name'>, b: Omit<RuleSet, 'name'>) =>
  a.game === b.game && covers(a.rules, b.rules) && covers(b.rules, a.rules);

/** The set in `value`. It is null unless this version knows all of it, since a part would be a different game. */
export function ruleSetIn(value: unknown): RuleSet | null {
  const { name, game: named, rules: switches, ...unknown } = Object(value) as Record<string, unknown>;
  const game = GAMES.find((each) => each === named);
  if (!game || !isName(name) || Object.keys(unknown).length) return null;
  const set = { name, game, rules: switchesIn(game, switches) };
  return covers(rulesOf(set), Object(switches) as object) ? set : null;
}
