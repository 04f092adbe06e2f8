import type { Messages } from '../en';

export const home: Messages['home'] = {
  tagline: '发个链接，就能和亲友一起打升级。',
  quickGame: '快速开始',
  quickGameHelp: (game, changes) => `和三位电脑打${game}${changes ? '（自定规则）' : ''}`,
  createRoom: '创建房间',
  createRoomHelp: '发链接邀请好友',
  puzzle: '每日羊了个羊',
  puzzleHelp: '每天三关，关关有解',
  code: '房间号或链接',
  join: '加入',
  badCode: '房间号是 10 位字母和数字，也可以直接粘贴链接。',
  backToRoom: '回到上次的房间',
  playingAs: (name) => `昵称：${name}`,
  rename: '修改昵称',
  passphrase: '口令',
  passphraseHelp: '在这台服务器上开房间需要口令，请向服务器的管理者索取。',
  goOn: '继续',
  save: '保存',
};
