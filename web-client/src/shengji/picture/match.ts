import { t } from '../../i18n/language.svelte';
import type { ScoreSheet } from '../../protocol';
import { matchPath } from '../../shared/routes';
import { pictureWords } from '../../shared/sharing/picture/messages';
import type { Picture } from '../../shared/sharing/picture/picture';
import { RANKS } from '../generated/rules';
import { dayName, standingsOf } from '../history/wording';
import { recordedName } from '../room/labels';
import { signed } from '../rules/solo';
import { drawPointCards } from './ornament';

/** Longer names would be too small for a headline. Bytes count a Chinese character as the wider one that it is. */
const HEADLINE_BYTES = 40;

function newsOf({ winners, names, called_off, hands_played }: ScoreSheet): Pick<Picture, 'headline' | 'caption'> {
  const caption = t.history.hands(hands_played);
  if (called_off) return { headline: t.history.calledOff, caption };
  if (!winners?.length) return { headline: winners ? t.result.draw : t.history.playing, caption };
  const headline = t.common.both(winners.map((seat) => recordedName(names, seat)));
  if (new Blob([headline]).size > HEADLINE_BYTES) return { headline: t.result.matchOver, caption };
  return { headline, caption: pictureWords().winners(winners.length) };
}

/** The picture of a match with a finished hand. It is never a daily deal or a tournament's round. */
export function matchPicture(sheet: ScoreSheet): Picture {
  const { id, game, hands, winners = [], scores, levels } = sheet;
  const words = pictureWords();
  const progressOf = (seat: number) => scores?.[seat] ?? RANKS.indexOf(levels[seat] ?? '2');
  const standings = standingsOf(game, sheet, 0)
    .sort((a, b) => progressOf(b.first) - progressOf(a.first))
    .map(({ first, level, members }) => ({
      names: members,
      won: winners.includes(first),
      value: scores ? signed(scores[first] ?? 0) : t.table.ownLevel(level),
    }));
  return {
    title: words.shengji(t.lobby.games[game]),
    subtitle: dayName(sheet.played_at),
    ornament: drawPointCards,
    won: winners.length > 0,
    ...newsOf(sheet),
    figures: [
      [words.hands, sheet.hands_played],
      [words.held, hands.filter(({ held }) => held).length],
      [words.mostPoints, Math.max(...hands.map(({ total }) => total))],
    ],
    standings: standings.sort((a, b) => Number(b.won) - Number(a.won)),
    invitation: words.scan.match,
    path: matchPath(id),
  };
}
