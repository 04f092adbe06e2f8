import type { Wording } from '../../i18n/en/house';
import { t } from '../../i18n/language.svelte';
import type { Game, Rank, Rules, Seat } from '../../protocol';
import { seatName } from '../room/room.svelte';
import { rankLabel } from '../rules/cards';
import { scoringOf } from '../rules/scoring';
import { sizesOf } from '../rules/sizes';
import { isSolo } from '../rules/solo';
import type { ChoiceName, SwitchName } from '../rules/switches';
import { levelGroups } from './teams';

const wordingOf = (name: ChoiceName, value: Rules[ChoiceName]) =>
  (t.house.values[name] as Record<string, Wording | undefined>)[String(value)];

/** A value from a newer server has no translation, and is shown as it is on the wire. */
export const valueName = (name: ChoiceName, value: Rules[ChoiceName]) => wordingOf(name, value)?.name ?? String(value);
export const bankerName = (seat: Seat | null, seats: number) =>
  seat === null ? t.house.declarer : seatName(seat, seats);
export const lengthName = (hands: number | null) => (hands ? t.house.hands(hands) : t.house.fullMatch);

/** Each team or seat of a carried-on match, with its name and level. */
export const startsOf = (levels: Rank[], rules: Rules) =>
  levelGroups(levels, rules).map((group) => ({
    ...group,
    name: t.common.both(group.seats.map((seat) => seatName(seat, rules.seats))),
  }));

function startName(rules: Rules): string {
  if (!Array.isArray(rules.start_level)) return rankLabel(rules.start_level);
  const starts = startsOf(rules.start_level, rules);
  return t.common.list(starts.map(({ name, level }) => t.house.startsAt(name, rankLabel(level))));
}

/** How a switch is set, in a few words. */
export function settingOf(name: SwitchName, rules: Rules): string {
  if (name === 'must_play') return t.common.list(rules.must_play.map(rankLabel)) || t.house.none;
  if (name === 'start_level') return startName(rules);
  if (name === 'first_banker') return bankerName(rules.first_banker, rules.seats);
  if (name === 'max_hands') return lengthName(rules.max_hands);
  return valueName(name, rules[name]);
}

/** A switch's name with its setting. */
export const changeName = (name: SwitchName, rules: Rules) =>
  t.house.setTo(t.house.switches[name], settingOf(name, rules));

const isChoice = (name: SwitchName): name is ChoiceName => name in t.house.values;

/** One case of what that setting does. */
export function exampleOf(name: SwitchName, rules: Rules): string {
  if (!isChoice(name)) return t.house.examples[name](settingOf(name, rules), rules);
  const example = wordingOf(name, rules[name])?.example ?? '';
  return typeof example === 'string' ? example : example({ ...rules, ...scoringOf(rules) });
}

export const packName = (rules: Rules) => {
  const { hand, kitty } = sizesOf(rules, rules.seats);
  return t.house.packOf(hand * rules.seats + kitty);
};

/** The game and its table, in a few words. */
export function tableName(game: Game, rules: Rules): string {
  const cards = isSolo(rules) ? packName(rules) : t.house.decksOf(rules.decks);
  return `${t.waiting.gameFor(t.lobby.games[game], rules.seats)} · ${cards}`;
}
