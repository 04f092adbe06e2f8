import type { Figures } from '../../i18n/en/house';
import { t } from '../../i18n/language.svelte';
import type { Rank, Rules, Seat } from '../../protocol';
import { seatName } from '../room/room.svelte';
import { rankLabel } from '../rules/cards';
import { scoringOf } from '../rules/scoring';
import { membersOf } from '../rules/seats';
import type { ChoiceName, SwitchName } from '../rules/switches';

type Wording = { name: string; help: string | ((figures: Figures) => string) };

const wordingOf = (name: ChoiceName, value: Rules[ChoiceName]) =>
  (t.house.values[name] as Record<string, Wording | undefined>)[String(value)];

/** A value from a newer server has no translation, and is shown as it is on the wire. */
export const valueName = (name: ChoiceName, value: Rules[ChoiceName]) => wordingOf(name, value)?.name ?? String(value);
export const teamName = (team: number, seats: number) =>
  t.common.both(membersOf(team, seats).map((seat) => seatName(seat, seats)));
export const bankerName = (seat: Seat | null, seats: number) =>
  seat === null ? t.house.declarer : seatName(seat, seats);
export const lengthName = (hands: number | null) => (hands ? t.house.hands(hands) : t.house.fullMatch);

function startName(start: Rank | Rank[]): string {
  if (!Array.isArray(start)) return rankLabel(start);
  return t.common.list(start.slice(0, 2).map((level, team) => `${teamName(team, start.length)} ${rankLabel(level)}`));
}

/** How a switch is set, in a few words. */
export function settingOf(name: SwitchName, rules: Rules): string {
  if (name === 'must_play') return t.common.list(rules.must_play.map(rankLabel)) || t.house.none;
  if (name === 'start_level') return startName(rules.start_level);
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
  return typeof text === 'string' ? text : text({ decks: rules.decks, ...scoringOf(rules) });
}
