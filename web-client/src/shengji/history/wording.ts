import { rankLabel } from '../rules/cards';
import { language, t } from '../../i18n/language.svelte';
import type { Rank } from '../../protocol';
import { recordedName } from '../room/labels';
import { teamOf } from '../rules/seats';

export const teamNames = (names: string[], team: number) =>
  t.common.both([...names.keys()].filter((seat) => teamOf(seat) === team).map((seat) => recordedName(names, seat)));

/** Seat `team` is on that team. */
export const levelOf = (levels: Rank[], team: number) => rankLabel(levels[team] ?? '2');

/** The day of a moment, in the reader's own time zone. */
export const dayName = (moment: string) =>
  new Date(moment).toLocaleDateString(language.code === 'zh' ? 'zh' : 'en-GB', { dateStyle: 'medium' });
