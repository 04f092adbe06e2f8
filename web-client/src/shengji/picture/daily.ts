import { t } from '../../i18n/language.svelte';
import type { DailyDeal } from '../../protocol';
import { guest } from '../../shared/net/guest.svelte';
import { dailyPath } from '../../shared/routes';
import { pictureWords } from '../../shared/sharing/picture/messages';
import type { Picture } from '../../shared/sharing/picture/picture';
import { dailyWords } from '../daily/messages';
import { placeOf } from '../daily/wording';
import { duplicateWords } from '../duplicate/messages';
import { signed } from '../rules/solo';

/** It has only the score that the ranking shows anyone, since a hand's total hints at its cards. */
export function dailyPicture(deal: DailyDeal, score: number): Picture {
  const words = dailyWords();
  const { ai, own, total, date, today } = deal;
  const againstAi = ai && words.againstAi[score > ai.score ? 'above' : score < ai.score ? 'below' : 'level'];
  const streak = date === today ? deal.streak : 0;
  const figures: Picture['figures'] = [[t.days.rank, own ? `${own.rank} / ${total}` : '–']];
  if (streak) figures.push([t.days.streak, streak]);
  return {
    title: words.shareTitle,
    subtitle: [guest.named && guest.current?.name, date].filter(Boolean).join(' · '),
    ornament: async (pen) => (await import('./ornament')).drawPointCards(pen),
    won: !ai || score >= ai.score,
    headline: `${duplicateWords().score} ${signed(score)}`,
    caption: againstAi ?? placeOf(deal),
    figures,
    invitation: pictureWords().scan.daily,
    path: dailyPath(date),
    lines: [
      `🃏 ${words.shareTitle} · ${date}`,
      [signed(score), own && placeOf(deal), againstAi].filter(Boolean).join(' · '),
      ...(streak ? [`🔥 ${t.days.streakOf(streak)}`] : []),
    ],
  };
}
