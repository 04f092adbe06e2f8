import type { reasons as pattern } from '../en/reasons';

const TENTHS = '零一两三四五六七八九';
const yours = (often?: string, what = '打法') => (often ? `，按你的${what}${often}` : '');

export const reasons: typeof pattern = {
  subjects: { hint: '这样打', remark: '按教练的打法' },
  choices: { hint: '这样选', remark: '按教练的选择' },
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
    `对方赢下这轮的可能${often}，${it}${count ? `送 ${count} 分` : '不送分'}${instead === undefined ? (count ? '，已经是最少的了' : '') : instead ? `，你送了 ${instead} 分` : '，你没送分'}。`,
  givesUpLead: (often) => `这样打不带分，把出牌权让出去：对方赢下这轮的可能${often}。`,
  drawsTrumps: (held, unseen) =>
    `这样打是吊主：你${held ? `还剩 ${held} 张主` : '的主就出完了'}，没见到的主还有 ${unseen} 张。`,
  lastTrick: (attacks, often, instead) =>
    `按教练的打法，你方${attacks === undefined ? '抠底或保底' : attacks ? '抠底' : '保底'}的机会${often}${yours(instead)}。`,
  keeps: {
    hint: (cards) => `这样打能把${cards.join('、')}留到后面。`,
    remark: (cards) => `按教练的打法能留住${cards.join('、')}，好处主要在后面几轮。`,
  },
  buries: (count, emptied, shortened) =>
    `这样扣，底牌里${count ? `有 ${count} 分` : '没有分'}${emptied.length ? `，${emptied.join('、')}扣断门` : shortened.length ? `，${shortened.join('、')}扣短了` : ''}。`,
  emptiesSuit: (it, suit) => `${it}，你的${suit}就断门了，手里还有主牌可以毙。`,
  kittyAtRisk: (count, often) => `你扣了 ${count} 分，而闲家抠底的可能${often}。`,
  trumps: (suit, count, often, instead) =>
    `${suit ? `${suit}做主` : '打无主'}你有 ${count} 张主${instead === undefined ? '' : `（按你的选择是 ${instead} 张）`}${often ? `，你方赢这局的机会${often}` : ''}。`,
  holdsBid: (bid, often) => `你坐庄，让闲家抓不到 ${bid} 分的机会${often}。`,
  holdsYourBid: (bid, often) => `你叫 ${bid} 分坐庄，让闲家抓不到这么多分的机会${often}。`,
  holdsBids: (bid, often, yourBid, instead, lower) =>
    `按教练叫 ${bid} 分，过庄的机会${often}，按你叫的 ${yourBid} 分${instead}${lower}。`,
  lowerBid: (stake) => `，但叫得低${stake ? `，输赢按 ${stake} 倍算` : '，别人更难抢庄'}`,
  findsFriends: (it, often, instead) => `${it}，叫的牌都能找到朋友的机会${often}${yours(instead, '选择')}。`,
  winsHand: (often, instead) => `按教练的选择，你方赢这局的机会${often}${yours(instead, '选择')}。`,

  losers: {
    attackers: (count) => `你的选择让你们闲家少抓约 ${count} 分。`,
    bankers: (count) => `你的选择让你们庄家方多丢约 ${count} 分。`,
    own_side: (count) => `不管最后在哪一方，你的选择都亏约 ${count} 分。`,
    own_score: (count) => `你的选择让自己的积分少约 ${count} 分。`,
  },
};
