import { rankLabel } from '../cards/card';
import { language, t } from '../i18n/language.svelte';
import type { MatchSummary, Rank } from '../protocol';
import { recordedName } from '../room/labels';
import { teamOf } from '../room/places';

export const teamNames = ({ names }: MatchSummary, team: number) =>
  t.common.both([...names.keys()].filter((seat) => teamOf(seat) === team).map((seat) => recordedName(names, seat)));

/** Seat `team` is on that team. */
export const levelOf = (levels: Rank[], team: number) => rankLabel(levels[team] ?? '2');

export const dayName = (date: string) =>
  new Date(date).toLocaleDateString(language.code === 'zh' ? 'zh' : 'en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
