import { t } from '../../i18n/language.svelte';
import type { DailyDeal } from '../../protocol';
import { signed } from '../rules/solo';
import { dailyWords } from './messages';

/** The place of a player who has finished. */
export const placeOf = ({ own, total }: DailyDeal) =>
  own ? dailyWords().place(own.rank, total) : dailyWords().unranked;

/** What a player may post. It has only the score that the ranking shows anyone, since a hand's total hints at its cards. */
export function sharedLines(deal: DailyDeal, score: number): string[] {
  const words = dailyWords();
  const { ai, own, date, today, streak } = deal;
  const againstAi = ai && words.againstAi[score > ai.score ? 'above' : score < ai.score ? 'below' : 'level'];
  return [
    `🃏 ${words.shareTitle} · ${date}`,
    [signed(score), own && placeOf(deal), againstAi].filter(Boolean).join(' · '),
    ...(date === today && streak ? [`🔥 ${t.days.streakOf(streak)}`] : []),
  ];
}
