import type { Messages } from '../en';

const KINDS = {
  single: '单张',
  pair: '对子',
  triple: '刻子',
  four: '四同张',
  tractor: '拖拉机',
  tripleTractor: '推土机',
  fourTractor: '四张拖拉机',
};

export const cards: Messages['cards'] = {
  groups: { S: '黑桃', H: '红桃', C: '梅花', D: '方块', trumps: '主牌' },
  noTrump: '无主',
  bigJoker: '大王',
  smallJoker: '小王',
  jokerLabels: ['小王', '大王'],
  name: (suit, rank) => `${suit}${rank}`,
  alike: (card, count) => (count === 2 ? `一对${card}` : `${count} 张${card}`),
  kinds: KINDS,
  one: KINDS,
  some: (kind, count) => `${count} ${kind === 'single' ? '张单牌' : `个${KINDS[kind]}`}`,
  throwOf: (parts) => `甩牌：${parts.join(' + ')}`,
  trump: '主牌',
  points: (points) => `${points} 分`,
  fourColours: '四色牌',
};
