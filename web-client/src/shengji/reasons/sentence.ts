import { reasons as en } from '../../i18n/en/reasons';
import { language, t } from '../../i18n/language.svelte';
import { reasons as zh } from '../../i18n/zh/reasons';
import type { Card, Loser, Reason, Seat } from '../../protocol';
import { declarationName } from '../cards/names';
import { chanceOf } from './chance';

const words = () => ({ en, zh })[language.code];

/** Each card is named once, with its number of copies. */
const groupedNames = (cards: Card[]) =>
  [...new Set(cards)].map((card) => declarationName(cards.filter((other) => other === card)));

/** The sentence for a hint or a remark, as it is said to the seat's player. A newer server's reason has none. */
export function sentenceOf(reason: Reason, of: 'hint' | 'remark', nameAt: (seat: Seat) => string): string {
  const say = words();
  const it = say.subjects[of];
  const suits = t.cards.groups;
  const often = (percent: number, other?: number) => say.chance(chanceOf(percent, other));
  const compared = ({ percent, instead }: { percent: number; instead?: number }): [string, string?] =>
    instead === undefined ? [often(percent)] : [often(percent, instead), often(instead, percent)];
  switch (reason.kind) {
    case 'only_play':
      return say.onlyPlay;
    case 'throw_fails':
      return say.throwFails(often(reason.percent));
    case 'ruffed':
      return say.ruffed(nameAt(reason.seat), suits[reason.suit], reason.shown, often(reason.percent));
    case 'partner_ruffs':
      return say.partnerRuffs(nameAt(reason.seat), suits[reason.suit], reason.shown, often(reason.percent));
    case 'wins_trick':
      return say.winsTrick(it, ...compared(reason));
    case 'adds_points':
      return say.addsPoints(it, reason.points, often(reason.percent), reason.instead);
    case 'saves_points':
      return say.savesPoints(it, reason.points, often(reason.percent), reason.instead);
    case 'gives_up_lead':
      return say.givesUpLead(often(reason.percent));
    case 'draws_trumps':
      return say.drawsTrumps(reason.held, reason.unseen);
    case 'last_trick':
      return say.lastTrick(reason.attacks, ...compared(reason));
    case 'keeps':
      return say.keeps[of](groupedNames(reason.cards));
    case 'buries':
      return say.buries(
        reason.points,
        reason.emptied.map((suit) => suits[suit]),
        reason.shortened.map((suit) => suits[suit]),
      );
    case 'empties_suit':
      return say.emptiesSuit(it, suits[reason.suit]);
    case 'kitty_at_risk':
      return say.kittyAtRisk(reason.points, often(reason.percent));
    case 'trumps': {
      const suit = reason.trump === 'none' ? undefined : suits[reason.trump];
      const wins = reason.percent === undefined ? undefined : often(reason.percent);
      return say.trumps(suit, reason.count, wins, reason.instead);
    }
    case 'holds_bid': {
      const { bid, instead_bid: yours, stake } = reason;
      const [holds, yoursHolds] = compared(reason);
      if (yours === undefined || yoursHolds === undefined) return say.holdsBid(bid, holds);
      if (yours === bid) return say.holdsYourBid(bid, holds);
      const lower = bid > yours ? '' : say.lowerBid(stake);
      return say.holdsBids(bid, holds, yours, yoursHolds, lower);
    }
    case 'finds_friends':
      return say.findsFriends(say.choices[of], ...compared(reason));
    case 'wins_hand':
      return say.winsHand(...compared(reason));
    default:
      reason satisfies never;
      return '';
  }
}

/** Who pays for a mistake, and how much. */
export const lossOf = ({ loser, points }: { loser: Loser; points: number }) => words().losers[loser]?.(points) ?? '';
