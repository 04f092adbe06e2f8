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
      'The other side wins the trick about 9 times in 10, and this gives it 5 points.',
      '对方赢下这轮的可能约九成，这样打送 5 分。',
    ],
    [
      'remark',
      { percent: 80, points: 0, instead: 10 },
      'The other side wins the trick about 8 times in 10, and the coach’s choice gives it no points, where yours gave 10.',
      '对方赢下这轮的可能约八成，按教练的打法不送分，你送了 10 分。',
    ],
  ],
  last_trick: [
    [
      'remark',
      { percent: 70, instead: 30 },
      'The kitty hangs on the last trick, which your side wins about 7 times in 10 with the coach’s choice, and with yours about 3 times in 10.',
      '底牌看最后一轮：按教练的打法，你方赢下它的机会约七成，按你的打法约三成。',
    ],
  ],
  keeps: [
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
      'You buried 25 points, and the attackers would win the last trick about 4 times in 10.',
      '你扣了 25 分，而闲家赢下最后一轮的可能约四成。',
    ],
  ],
  trumps: [
    [
      'hint',
      { trump: 'none', count: 6, percent: 50 },
      'In no-trump you hold 6 trumps, and your side wins the hand about 5 times in 10.',
      '打无主你有 6 张主，你方赢这局的机会约五成。',
    ],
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
  ],
  finds_friends: [
    [
      'hint',
      { percent: 90 },
      'With this, every call brings you a friend about 9 times in 10.',
      '这样打，叫的牌都能找到朋友的机会约九成。',
    ],
  ],
  wins_hand: [
    [
      'remark',
      { percent: 64, instead: 56 },
      'With the coach’s choice, your side wins the hand about 64 times in 100, and with yours about 56 times in 100.',
      '按教练的打法，你方赢这局的机会约 64%，按你的打法约 56%。',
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
    attackers: ['Your choice costs your side, the attackers, about 10 points.', '你的打法让你们闲家少抓约 10 分。'],
    bankers: [
      'Your choice gives the attackers about 10 points more, at your side’s cost.',
      '你的打法让你们庄家方多丢约 10 分。',
    ],
    own_side: [
      'Your choice costs your side about 10 points, whichever side that turns out to be.',
      '不管最后在哪一方，你的打法都亏约 10 分。',
    ],
    own_score: ['Your choice lowers your own score by about 10.', '你的打法让自己的积分少约 10 分。'],
  };
  for (const [loser, sentences] of Object.entries(losses))
    expect(inBoth(() => lossOf({ loser: loser as Loser, points: 10 }))).toEqual(sentences);
});
