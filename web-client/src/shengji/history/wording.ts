import { language, t } from '../../i18n/language.svelte';
import type { Game, Rank, ScoreLine, Seat } from '../../protocol';
import { PRESETS } from '../generated/rules';
import { recordedName } from '../room/labels';
import { rankLabel } from '../rules/cards';
import { teamOf } from '../rules/seats';
import { hasTeams } from '../rules/sides';
import { levelGroups } from '../settings/teams';

/** Each team, or each player where there are none, in the order of play from `from`. `first` is its lowest seat. */
export function standingsOf(game: Game, { names, levels }: { names: string[]; levels: Rank[] }, from: Seat) {
  const groups = levelGroups(levels, PRESETS[game]);
  const own = groups.findIndex(({ seats }) => seats.includes(from));
  return [...groups.slice(own), ...groups.slice(0, own)].map(({ seats, level }) => {
    const [first = 0] = seats;
    const members = seats.map((seat) => recordedName(names, seat));
    return { first, team: hasTeams(PRESETS[game]) ? teamOf(first) : undefined, level: rankLabel(level), members };
  });
}

/** Who was hooked in a hand, and how far they dropped. */
export function hookOf({
  hooked = [],
  names,
  level,
  levels = [],
}: Pick<ScoreLine, 'hooked' | 'names' | 'level' | 'levels'>): string {
  const dropped = t.common.both(hooked.map((seat) => recordedName(names, seat)));
  return t.history.hooked(dropped, rankLabel(level), rankLabel(levels[hooked[0] ?? 0] ?? level));
}

/** The day of a moment, in the reader's own time zone. */
export const dayName = (moment: string) =>
  new Date(moment).toLocaleDateString(language.code === 'zh' ? 'zh' : 'en-GB', { dateStyle: 'medium' });
