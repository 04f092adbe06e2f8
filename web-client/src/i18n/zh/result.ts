import type { Messages } from '../en';

export const result: Messages['result'] = {
  handNo: (number) => `第 ${number} 局`,
  handWon: '这局赢了',
  handLost: '这局输了',
  held: '庄家保庄',
  taken: '闲家上台',
  forfeited: (name) => `${name}违规出牌，本局判负。`,
  total: (needed) => `闲家得分（${needed} 分上台）`,
  kittyKept: '底牌：庄家保底',
  kittyTaken: '底牌：闲家抠底',
  rise: (levels) => `升 ${levels} 级`,
  nextBanker: (name) => `下局庄家：${name}`,
  nextHand: '下一局',
  matchOver: '比赛结束',
  matchWon: '恭喜，你们赢了！',
  winners: (names) => `${names}获胜`,
  draw: '双方打平',
  playAgain: '再来一场',
  toLobby: '座位和设置',
};
