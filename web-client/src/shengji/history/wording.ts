import { language, t } from '../../i18n/language.svelte';
import type { Rank } from '../../protocol';
import { recordedName } from '../room/labels';
import { rankLabel } from '../rules/cards';
import { membersOf } from '../rules/seats';

export const teamNames = (names: string[], team: number) =>
  t.common.both(membersOf(team, names.length).map((seat) => recordedName(names, seat)));

/** Seats 0 and 1 are on teams 0 and 1, so a team's number finds its level. */
export const levelOf = (levels: Rank[], team: number) => rankLabel(levels[team] ?? '2');

/** The day of a moment, in the reader's own time zone. */
export const dayName = (moment: string) =>
  new Date(moment).toLocaleDateString(language.code === 'zh' ? 'zh' : 'en-GB', { dateStyle: 'medium' });
