import type { reasons as pattern } from '../en/reasons';

const TENTHS = '零一两三四五六七八九';
const yours = (often?: string) => (often ? `，按你的打法${often}` : '');

export const reasons: typeof pattern = {
  subjects: { hint: '这样打', remark: '按教练的打法' },
  chance: ({ bound, times, outOf }) => {
    const share = outOf === 10 ? `${TENTHS[times]}成` : ` ${times}%`;
    return { about: `约${share}`, over: `在${share}以上`, under: `不到${share}` }[bound];
  },
  onlyPlay: '按规则只能这样出。',
  throwFails: (often) => `你这手甩牌失败的可能${often}。`,
  ruffed: (name, suit, shown, often) =>
    shown
      ? `${name}之前已经断了${suit}，毙掉你的牌赢下这轮的可能${often}。`
      : `${name}毙掉你的${suit}赢下这轮的可能${often}。`,
  partnerRuffs: (name, suit, shown, often) =>
    shown
      ? `队友${name}已经断了${suit}，毙牌赢下这轮的机会${often}。`
      : `出${suit}，队友${name}毙牌赢下这轮的机会${often}。`,
  winsTrick: (it, often, instead) => `${it}，你方赢下这轮的机会${often}${yours(instead)}。`,
  addsPoints: (it, count, often, instead) =>
    `你方赢下这轮的机会${often}，${it}能上 ${count} 分${instead === undefined ? '' : instead ? `，你上了 ${instead} 分` : '，你没上分'}。`,
  savesPoints: (it, count, often, instead) =>
    `对方赢下这轮的可能${often}，${it}${count ? `送 ${count} 分` : '不送分'}${instead === undefined ? '' : instead ? `，你送了 ${instead} 分` : '，你没送分'}。`,
  lastTrick: (it, often, instead) => `底牌看最后一轮：${it}，你方赢下它的机会${often}${yours(instead)}。`,
  keeps: (it, cards) => `${it}能留住${cards.join('、')}，好处主要在后面几轮。`,
  emptiesSuit: (it, suit) => `${it}，你的${suit}就断门了，手里还有主牌可以毙。`,
  kittyAtRisk: (count, often) => `你扣了 ${count} 分，而闲家赢下最后一轮的可能${often}。`,
  trumps: (suit, count, often, instead) =>
    `${suit ? `${suit}做主` : '打无主'}你有 ${count} 张主${instead === undefined ? '' : `（按你的选择是 ${instead} 张）`}，你方赢这局的机会${often}。`,
  holdsBid: (bid, often) => `你坐庄，让闲家抓不到 ${bid} 分的机会${often}。`,
  findsFriends: (it, often, instead) => `${it}，叫的牌都能找到朋友的机会${often}${yours(instead)}。`,
  winsHand: (it, often, instead) => `${it}，你方赢这局的机会${often}${yours(instead)}。`,

  losers: {
    attackers: (count) => `你的打法让你们闲家少抓约 ${count} 分。`,
    bankers: (count) => `你的打法让你们庄家方多丢约 ${count} 分。`,
    own_side: (count) => `不管最后在哪一方，你的打法都亏约 ${count} 分。`,
    own_score: (count) => `你的打法让自己的积分少约 ${count} 分。`,
  },
};
