import type { picture as en } from '../en/picture';

export const picture: typeof en = {
  hold: '长按图片，保存或发给朋友。',
  save: '保存图片',
  send: '发送',
  cannotDraw: '这个浏览器没能生成图片。',
  scan: {
    puzzle: '长按识别，挑战同一关',
    hand: '长按识别，看这局回放',
    match: '长按识别，看每局战况',
    daily: '长按识别，打同一副牌',
    home: '长按识别，一起打升级',
  },
  diedOn: (tries) => `第 ${tries} 次挑战，倒下了`,
  tilesCleared: '消除张数',
  tilesLeft: '剩余张数',
  shengji: (game) => (game.includes('升级') ? game : `升级 · ${game}`),
  attackersTook: (points) => `闲家抓了 ${points} 分`,
  kittyPoints: '底牌分',
  winners: () => '赢下这场比赛',
  hands: '局数',
  held: '保庄局数',
  mostPoints: '闲家最高分',
};
