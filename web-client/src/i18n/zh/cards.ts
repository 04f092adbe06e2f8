import type { Messages } from '../en';

export const cards: Messages['cards'] = {
  groups: { S: '黑桃', H: '红桃', C: '梅花', D: '方块', trumps: '主牌' },
  noTrump: '无主',
  bigJoker: '大王',
  smallJoker: '小王',
  name: (suit, rank) => `${suit}${rank}`,
  twice: (card) => `一对${card}`,
  kinds: { single: '单张', pair: '对子', tractor: '拖拉机' },
  some: (kind, count) => `${count} ${{ single: '张单牌', pair: '个对子', tractor: '个拖拉机' }[kind]}`,
  throwOf: (parts) => `甩牌：${parts.join(' + ')}`,
  trump: '主牌',
  points: (points) => `${points} 分`,
  fourColours: '四色牌',
};
