import type { Messages } from '../en';

export const comfort: Messages['comfort'] = {
  speech: '语音报牌',
  speechOn: '语音报牌已打开',
  noVoice: '这个浏览器没有中文语音。',
  spokenRank: (rank) => ({ J: '钩', Q: '圈', A: '尖' })[rank] ?? rank,
  spokenSet: (card, count) => (count === 2 ? `一对${card}` : `${count}张${card}`),
  sorting: '理牌方式',
  sortings: { rank: '按大小', sets: '对子在前' },
  highCards: '大牌放在',
  ends: { left: '左边', right: '右边' },
  moments: { tractor: '拖拉机', throw: '甩牌', ruff: '毙了', threshold: '够分', kitty: '抠底' },
  lacks: '缺',
  lacking: (suits) => `没有${suits}了`,
  watchedBy: (names) => `${names}在身后看牌`,
  handOf: (name) => `${name}的手牌`,
  held: (count) => `${count}张`,
  more: '更多',
  earlierCards: '看上面的牌',
  laterCards: '看下面的牌',
  pointsForNow: '暂计得分',
  updated: '牌桌更新了。',
};
