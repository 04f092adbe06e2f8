import type { Messages } from '../en';

export const cards: Messages['cards'] = {
  groups: { S: '黑桃', H: '红桃', C: '梅花', D: '方块', trumps: '主牌' },
  noTrump: '无主',
  bigJoker: '大王',
  smallJoker: '小王',
  name: (suit, rank) => `${suit}${rank}`,
  trump: '主牌',
  points: (points) => `${points} 分`,
};
