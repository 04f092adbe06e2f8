import { expect, test, vi } from 'vitest';
import type { Loser, Reason } from '../../protocol';

vi.stubGlobal('navigator', { languages: [], language: 'en' });
const { language } = await import('../../i18n/language.svelte');
const { lossOf, sentenceOf } = await import('./sentence');

function inBoth(write: () => string): string[] {
  return (['en', 'zh'] as const).map((code) => {
    language.code = code;
    return write();
  });
}

type Case<Kind> = ['hint' | 'remark', Omit<Extract<Reason, { kind: Kind }>, 'kind'>, string, string];

const CASES: { [Kind in Reason['kind']]: [Case<Kind>, ...Case<Kind>[]] } = {
  only_play: [['hint', {}, 'The rules leave no other play.', '按规则只能这样出。']],
  throw_fails: [
    ['remark', { percent: 76 }, 'Your throw would fail about 8 times in 10.', '你这手甩牌失败的可能约八成。'],
    ['remark', { percent: 100 }, 'Your throw would fail more than 9 times in 10.', '你这手甩牌失败的可能在九成以上。'],
  ],
  ruffed: [
    [
      'remark',
      { seat: 2, suit: 'H', shown: true, percent: 90 },
      'Bo had shown no hearts, and would win the trick by ruffing yours about 9 times in 10.',
      'Bo之前已经断了红桃，毙掉你的牌赢下这轮的可能约九成。',
    ],
    [
      'remark',
      { seat: 2, suit: 'S', shown: false, percent: 50 },
      'Bo would win the trick by ruffing your spades about 5 times in 10.',
      'Bo毙掉你的黑桃赢下这轮的可能约五成。',
    ],
  ],
  partner_ruffs: [
    [
      'hint',
      { seat: 1, suit: 'C', shown: true, percent: 80 },
      'Your partner Mei has shown no clubs, and wins by ruffing them about 8 times in 10.',
      '队友Mei已经断了梅花，毙牌赢下这轮的机会约八成。',
    ],
    [
      'hint',
      { seat: 1, suit: 'D', shown: false, percent: 60 },
      'Your partner Mei wins the trick by ruffing diamonds about 6 times in 10.',
      '出方块，队友Mei毙牌赢下这轮的机会约六成。',
    ],
  ],
  wins_trick: [
    [
      'hint',
      { percent: 70 },
      'With this, your side wins the trick about 7 times in 10.',
      '这样打，你方赢下这轮的机会约七成。',
    ],
    [
      'remark',
      { percent: 20, instead: 0 },
      'With the coach’s choice, your side wins the trick about 2 times in 10, and with yours less than 1 time in 10.',
      '按教练的打法，你方赢下这轮的机会约两成，按你的打法不到一成。',
    ],
    [
      'remark',
      { percent: 100, instead: 85 },
      'With the coach’s choice, your side wins the trick more than 99 times in 100, and with yours about 85 times in 100.',
      '按教练的打法，你方赢下这轮的机会在 99%以上，按你的打法约 85%。',
    ],
    [
      'remark',
      { percent: 14, instead: 2 },
      'With the coach’s choice, your side wins the trick about 14 times in 100, and with yours about 2 times in 100.',
      '按教练的打法，你方赢下这轮的机会约 14%，按你的打法约 2%。',
    ],
  ],
  adds_points: [
    [
      'remark',
      { percent: 90, points: 10, instead: 0 },
      'Your side wins the trick about 9 times in 10, and the coach’s choice puts 10 points into it, where yours put none.',
      '你方赢下这轮的机会约九成，按教练的打法能上 10 分，你没上分。',
    ],
  ],
  saves_points: [
    [
      'hint',
      { percent: 90, points: 5 },
      'The other side wins the trick about 9 times in 10, and this gives it 5 points, the fewest that you can.',
      '对方赢下这轮的可能约九成，这样打送 5 分，已经是最少的了。',
    ],
    [
      'remark',
      { percent: 80, points: 0, instead: 10 },
      'The other side wins the trick about 8 times in 10, and the coach’s choice gives it no points, where yours gave 10.',
      '对方赢下这轮的可能约八成，按教练的打法不送分，你送了 10 分。',
    ],
  ],
  gives_up_lead: [
    [
      'hint',
      { percent: 70 },
      'This gives up the lead cheaply, with no points in it: the other side wins the trick about 7 times in 10.',
      '这样打不带分，把出牌权让出去：对方赢下这轮的可能约七成。',
    ],
  ],
  draws_trumps: [
    [
      'hint',
      { held: 6, unseen: 9 },
      'This draws trumps: you keep 6, and there are 9 that you haven’t seen.',
      '这样打是吊主：你还剩 6 张主，没见到的主还有 9 张。',
    ],
  ],
  last_trick: [
    [
      'remark',
      { percent: 70, instead: 30, attacks: true },
      'With the coach’s choice, your side takes the kitty about 7 times in 10, and with yours about 3 times in 10.',
      '按教练的打法，你方抠底的机会约七成，按你的打法约三成。',
    ],
    [
      'remark',
      { percent: 70, instead: 30, attacks: false },
      'With the coach’s choice, your side keeps the kitty about 7 times in 10, and with yours about 3 times in 10.',
      '按教练的打法，你方保底的机会约七成，按你的打法约三成。',
    ],
  ],
  buries: [
    [
      'hint',
      { points: 10, emptied: ['H', 'C'], shortened: ['D'] },
      'This buries 10 points, and leaves you no hearts or clubs.',
      '这样扣，底牌里有 10 分，红桃、梅花扣断门。',
    ],
    [
      'hint',
      { points: 0, emptied: [], shortened: ['H', 'D'] },
      'This buries no points, and shortens your hearts and diamonds.',
      '这样扣，底牌里没有分，红桃、方块扣短了。',
    ],
  ],
  keeps: [
    ['hint', { cards: ['SA'] }, 'This keeps the ace of spades for later.', '这样打能把黑桃A留到后面。'],
    [
      'remark',
      { cards: ['SA', 'JK', 'SA'] },
      'Most of the gain comes in later tricks, for which the coach’s choice keeps the ace of spades ×2 and big joker.',
      '按教练的打法能留住一对黑桃A、大王，好处主要在后面几轮。',
    ],
  ],
  empties_suit: [
    [
      'hint',
      { suit: 'H' },
      'With this, you have no hearts left, and trumps to ruff them with.',
      '这样打，你的红桃就断门了，手里还有主牌可以毙。',
    ],
  ],
  kitty_at_risk: [
    [
      'remark',
      { points: 25, percent: 40 },
      'You buried 25 points, and the attackers would take the kitty about 4 times in 10.',
      '你扣了 25 分，而闲家抠底的可能约四成。',
    ],
  ],
  trumps: [
    ['hint', { trump: 'none', count: 6 }, 'In no-trump you hold 6 trumps.', '打无主你有 6 张主。'],
    [
      'remark',
      { trump: 'S', count: 12, percent: 60, instead: 7 },
      'With spades as trumps you hold 12 trumps, against 7 after your choice, and your side wins the hand about 6 times in 10.',
      '黑桃做主你有 12 张主（按你的选择是 7 张），你方赢这局的机会约六成。',
    ],
  ],
  holds_bid: [
    [
      'hint',
      { bid: 60, percent: 12 },
      'As the banker, you would keep the attackers under 60 points about 1 time in 10.',
      '你坐庄，让闲家抓不到 60 分的机会约一成。',
    ],
    [
      'remark',
      { bid: 65, percent: 20, instead_bid: 65, instead: 20 },
      'As the banker, you would keep the attackers under your bid of 65 about 2 times in 10.',
      '你叫 65 分坐庄，让闲家抓不到这么多分的机会约两成。',
    ],
    [
      'remark',
      { bid: 80, percent: 40, instead_bid: 65, instead: 20 },
      'You would hold the coach’s bid of 80 about 4 times in 10 and your 65 about 2 times in 10.',
      '按教练叫 80 分，过庄的机会约四成，按你叫的 65 分约两成。',
    ],
    [
      'remark',
      { bid: 50, percent: 70, instead_bid: 80, instead: 90, stake: 2 },
      'You would hold the coach’s bid of 50 about 7 times in 10 and your 80 about 9 times in 10, but the lower bid raises the stake to ×2.',
      '按教练叫 50 分，过庄的机会约七成，按你叫的 80 分约九成，但叫得低，输赢按 2 倍算。',
    ],
  ],
  finds_friends: [
    [
      'hint',
      { percent: 90 },
      'With this, every call brings you a friend about 9 times in 10.',
      '这样选，叫的牌都能找到朋友的机会约九成。',
    ],
  ],
  wins_hand: [
    [
      'remark',
      { percent: 64, instead: 56 },
      'With the coach’s choice, your side wins the hand about 64 times in 100, and with yours about 56 times in 100.',
      '按教练的选择，你方赢这局的机会约 64%，按你的选择约 56%。',
    ],
  ],
};

test.each(Object.entries(CASES))('%s has a sentence in both languages', (kind, cases) => {
  const nameAt = (seat: number) => ['Li', 'Mei', 'Bo'][seat] ?? '';
  for (const [of, fields, ...sentences] of cases)
    expect(inBoth(() => sentenceOf({ kind, ...fields } as Reason, of, nameAt))).toEqual(sentences);
});

test('a loss says whose it is', () => {
  const losses: Record<Loser, string[]> = {
    attackers: ['Your choice costs your side, the attackers, about 10 points.', '你的选择让你们闲家少抓约 10 分。'],
    bankers: [
      'Your choice gives the attackers about 10 points more, at your side’s cost.',
      '你的选择让你们庄家方多丢约 10 分。',
    ],
    own_side: [
      'Your choice costs your side about 10 points, whichever side that turns out to be.',
      '不管最后在哪一方，你的选择都亏约 10 分。',
    ],
    own_score: ['Your choice lowers your own score by about 10.', '你的选择让自己的积分少约 10 分。'],
  };
  for (const [loser, sentences] of Object.entries(losses))
    expect(inBoth(() => lossOf({ loser: loser as Loser, points: 10 }))).toEqual(sentences);
});
