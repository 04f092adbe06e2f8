import { t } from '../../i18n/language.svelte';
import type { HandResult, Rules, Seat } from '../../protocol';
import { pictureWords } from '../../shared/sharing/picture/messages';
import type { Picture, Standing } from '../../shared/sharing/picture/picture';
import { rankLabel } from '../rules/cards';
import type { Order } from '../rules/order';
import { membersOf, seatsOf } from '../rules/seats';
import { hasTeams, winnersOf } from '../rules/sides';
import { signed } from '../rules/solo';
import { drawLevel } from './ornament';

/** A finished hand. It is never one of a daily deal or a tournament, whose trumps and total would hint at its cards. */
export interface Hand {
  /** The game's name. */
  game: string;
  number: number;
  rules: Rules;
  order: Order;
  names: string[];
  result: HandResult;
  /** Its replay, unless it came from a file. */
  path: string | undefined;
}

/** Each team, or each player where there are none, with the winners first. */
function standingsOf({ rules, names, result }: Hand): Standing[] {
  const winners = winnersOf(result, names.length);
  const sides: Seat[][] = hasTeams(rules)
    ? [0, 1].map((team) => membersOf(team, names.length))
    : seatsOf(names.length).map((seat) => [seat]);
  const standings = sides.map((seats) => {
    const [first = 0] = seats;
    const won = winners.includes(first);
    const side = { names: seats.map((seat) => names[seat] ?? ''), won };
    const role = result.bankers?.includes(first) ? t.table.banker : undefined;
    if (result.gains) return { ...side, gain: role, value: signed(result.gains[first] ?? 0) };
    const rise = result.rises?.[first] ?? (won ? result.rise : 0);
    const value = t.table.ownLevel(rankLabel(result.levels[first] ?? '2'));
    return { ...side, gain: rise ? t.result.rise(rise) : undefined, value };
  });
  return standings.sort((a, b) => Number(b.won) - Number(a.won));
}

export function handPicture(hand: Hand): Picture {
  const { game, number, order, names, result, path } = hand;
  const { trump, level } = order;
  const words = pictureWords();
  const outcome = result.outcome ? t.outcomes.full(result.outcome) : result.held ? t.result.held : t.result.taken;
  const trumps = trump === null ? '–' : trump === 'none' ? t.cards.noTrump : t.cards.groups[trump];
  return {
    title: words.shengji(game),
    subtitle: t.result.handNo(number),
    ornament: (pen) => drawLevel(pen, level, trump),
    won: true,
    headline: outcome,
    caption: result.surrendered
      ? t.bidding.surrendered(names[result.bankers?.[0] ?? 0] ?? '')
      : words.attackersTook(result.total),
    figures: [
      result.bid ? [t.bidding.bidLabel, result.bid] : [t.table.level, rankLabel(level)],
      [t.table.trumps, trumps.charAt(0).toUpperCase() + trumps.slice(1)],
      [words.kittyPoints, result.kitty_points],
    ],
    standings: standingsOf(hand),
    invitation: path ? words.scan.hand : words.scan.home,
    path: path ?? '/',
  };
}
