import type { Messages } from '../en';

export const retake: Messages['retake'] = {
  mayRetake: '要炒地皮吗？选一门花色，或者不炒',
  cannot: '你没有能炒地皮的牌，请点“不炒”',
  waiting: (name) => `等待${name}决定炒不炒地皮`,
  with: (cards) => `炒地皮：${cards}`,
  pass: '不炒',
  passed: (name) => `${name}不炒`,
  retook: (name) => `${name}炒了地皮`,
  hint: (cards) => (cards ? `提示：用${cards}炒地皮` : '提示：不炒'),
};
