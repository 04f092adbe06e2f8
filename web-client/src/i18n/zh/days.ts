import type { Messages } from '../en';

export const days: Messages['days'] = {
  streak: '连续天数',
  bestStreak: '最长连续',
  streakOf: (days) => `连续 ${days} 天`,
  earlier: '上个月',
  later: '下个月',
  rank: '名次',
  name: '昵称',
  you: '我',
  share: '分享',
  shareText: '分享内容',
  copy: '复制',
  copied: '已复制',
  copyByHand: '请长按文字复制。',
};
