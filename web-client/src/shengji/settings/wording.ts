import type { Figures } from '../../i18n/en/house';
import { t } from '../../i18n/language.svelte';
import type { Rank, Rules, Seat } from '../../protocol';
import { seatName } from '../room/room.svelte';
import { rankLabel } from '../rules/cards';
import { scoringOf } from '../rules/scoring';
import type { ChoiceName, SwitchName } from '../rules/switches';
import { levelGroups } from './teams';

type Wording = { name: string; help: string | ((figures: Figures) => string) };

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

/** What that setting means, in a sentence. */
export function helpOf(name: SwitchName, rules: Rules): string {
  const { help } = t.house;
  if (name === 'must_play') return help.mustPlay;
  if (name === 'start_level') return Array.isArray(rules.start_level) ? help.carriedOn : help.startLevel;
  if (name === 'first_banker') return rules.first_banker === null ? help.declarerBanks : help.seatBanks;
  if (name === 'max_hands') return rules.max_hands ? help.shortMatch(rules.max_hands) : help.fullMatch;
  const text = wordingOf(name, rules[name])?.help ?? '';
  return typeof text === 'string' ? text : text({ ...rules, ...scoringOf(rules) });
}
