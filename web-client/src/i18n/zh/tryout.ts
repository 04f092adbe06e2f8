import type { tryout as pattern } from '../en/tryout';

export const tryout: typeof pattern = {
  title: '试打和实战的对比',
  tried: '这次试打',
  original: '实战',
  side: '你这一方',
  points: '闲家得分',
  outcome: '结果',
  won: (levels) => (levels ? `赢，升 ${levels} 级` : '赢'),
  lost: (levels) => (levels ? `输，对方升 ${levels} 级` : '输'),
};
