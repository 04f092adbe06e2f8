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
  rename: '修改昵称',
  passphrase: '口令',
  passphraseHelp: '在这台服务器上开房间需要口令，请向服务器的管理者索取。',
  goOn: '继续',
  save: '保存',
learn: '新手教学', learnHelp: '五分钟，带你打一局', profile: '昵称和设备', recoveryCode: '恢复码', haveCode: '我有恢复码',
recoverHelp: '在你原来的设备上，打开首页的“昵称和设备”就能获取。', replaces: (name) => `这个浏览器将不再是“${name}”。`, recover: '使用恢复码', welcomeBack: (name) => `欢迎回来，${name}`,
};
