import type { record as en } from '../en/record';

export const record: typeof en = {
  title: '胜率统计',
  latest: (hands) => `最近 ${hands} 局`,
  side: '身份',
  sides: { banker: '坐庄', with_banker: '帮庄', attacker: '闲家' },
  partner: '搭档',
  ai: '电脑',
  won: '胜局 / 总局',
  outOf: (won, played) => `${won} / ${played}`,
  allPartners: (count) => `显示全部 ${count} 位搭档`,
  rooms: '我开的房间',
  earlierRooms: '显示更早的房间',
  made: (day) => `${day}创建`,
  noMatch: '还没有开始比赛。',
  enter: '进入房间',
  result: '查看结果',
};
