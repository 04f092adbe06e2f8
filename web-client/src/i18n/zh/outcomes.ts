import type { Messages } from '../en';

const NAMES = {
  big_sweep: '大光',
  small_sweep: '小光',
  hold: '过庄',
  fall: '垮庄',
  small_collapse: '小倒',
  big_collapse: '大倒',
};

export const outcomes: Messages['outcomes'] = {
  names: NAMES,
  reached: (outcome) => `已${NAMES[outcome]}`,
  full: (outcome) => NAMES[outcome],
};
