import type { Chance } from '../../shengji/reasons/chance';

const points = (count: number) => (count === 0 ? 'no points' : `${count} point${count === 1 ? '' : 's'}`);
const BOUNDS = { about: 'about', over: 'more than', under: 'less than' };
/** Adds the same figure after the player's own choice, if there is one. */
const yours = (often?: string) => (often ? `, and with yours ${often}` : '');
const listed = (items: string[]) => items.join(', ').replace(/, ([^,]*)$/, ' and $1');

/** Why the AI makes a choice. `it` is one of the `subjects`, and `often` is what `chance` gives. */
export const reasons = {
  subjects: { hint: 'this', remark: 'the coach’s choice' },
  /** The same, for a choice that isn't a play. */
  choices: { hint: 'this', remark: 'the coach’s choice' },
  chance: ({ bound, times, outOf }: Chance) => `${BOUNDS[bound]} ${times} time${times === 1 ? '' : 's'} in ${outOf}`,
  onlyPlay: 'The rules leave no other play.',
  throwFails: (often: string) => `Your throw would fail ${often}.`,
  ruffed: (name: string, suit: string, shown: boolean, often: string) =>
    shown
      ? `${name} had shown no ${suit}, and would win the trick by ruffing yours ${often}.`
      : `${name} would win the trick by ruffing your ${suit} ${often}.`,
  partnerRuffs: (name: string, suit: string, shown: boolean, often: string) =>
    shown
      ? `Your partner ${name} has shown no ${suit}, and wins by ruffing them ${often}.`
      : `Your partner ${name} wins the trick by ruffing ${suit} ${often}.`,
  winsTrick: (it: string, often: string, instead?: string) =>
    `With ${it}, your side wins the trick ${often}${yours(instead)}.`,
  addsPoints: (it: string, count: number, often: string, instead?: number) =>
    `Your side wins the trick ${often}, and ${it} puts ${points(count)} into it${instead === undefined ? '' : `, where yours put ${instead || 'none'}`}.`,
  savesPoints: (it: string, count: number, often: string, instead?: number) =>
    `The other side wins the trick ${often}, and ${it} gives it ${points(count)}${instead === undefined ? (count ? ', the fewest that you can' : '') : `, where yours gave ${instead || 'none'}`}.`,
  givesUpLead: (often: string) =>
    `This gives up the lead cheaply, with no points in it: the other side wins the trick ${often}.`,
  drawsTrumps: (held: number, unseen: number) =>
    `This draws trumps: you keep ${held || 'none'}, and there ${unseen === 1 ? 'is' : 'are'} ${unseen} that you haven’t seen.`,
  /** There is no `attacks` while the seat's side is open. */
  lastTrick: (attacks: boolean | undefined, often: string, instead?: string) =>
    `With the coach’s choice, your side ${attacks === undefined ? 'takes or keeps' : attacks ? 'takes' : 'keeps'} the kitty ${often}${yours(instead)}.`,
  keeps: {
    hint: (cards: string[]) => `This keeps the ${listed(cards)} for later.`,
    remark: (cards: string[]) =>
      `Most of the gain comes in later tricks, for which the coach’s choice keeps the ${listed(cards)}.`,
  },
  buries: (count: number, emptied: string[], shortened: string[]) =>
    `This buries ${points(count)}${emptied.length ? `, and leaves you no ${listed(emptied).replace(' and ', ' or ')}` : shortened.length ? `, and shortens your ${listed(shortened)}` : ''}.`,
  emptiesSuit: (it: string, suit: string) => `With ${it}, you have no ${suit} left, and trumps to ruff them with.`,
  kittyAtRisk: (count: number, often: string) =>
    `You buried ${points(count)}, and the attackers would take the kitty ${often}.`,
  /** There is no `suit` in no-trump. */
  trumps: (suit: string | undefined, count: number, often?: string, instead?: number) =>
    `${suit ? `With ${suit} as trumps` : 'In no-trump'} you hold ${count} trump${count === 1 ? '' : 's'}${instead === undefined ? '' : `, against ${instead} after your choice`}${often ? `, and your side wins the hand ${often}` : ''}.`,
  holdsBid: (bid: number, often: string) => `As the banker, you would keep the attackers under ${bid} points ${often}.`,
  holdsYourBid: (bid: number, often: string) =>
    `As the banker, you would keep the attackers under your bid of ${bid} ${often}.`,
  /** `lower` is what `lowerBid` gives, if the coach bids lower. */
  holdsBids: (bid: number, often: string, yourBid: number, instead: string, lower: string) =>
    `You would hold the coach’s bid of ${bid} ${often} and your ${yourBid} ${instead}${lower}.`,
  lowerBid: (stake?: number) =>
    `, but the lower bid ${stake ? `raises the stake to ×${stake}` : 'is harder to outbid'}`,
  findsFriends: (it: string, often: string, instead?: string) =>
    `With ${it}, every call brings you a friend ${often}${yours(instead)}.`,
  winsHand: (often: string, instead?: string) =>
    `With the coach’s choice, your side wins the hand ${often}${yours(instead)}.`,

  losers: {
    attackers: (count: number) => `Your choice costs your side, the attackers, about ${points(count)}.`,
    bankers: (count: number) => `Your choice gives the attackers about ${points(count)} more, at your side’s cost.`,
    own_side: (count: number) =>
      `Your choice costs your side about ${points(count)}, whichever side that turns out to be.`,
    own_score: (count: number) => `Your choice lowers your own score by about ${count}.`,
  },
};
