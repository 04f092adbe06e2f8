import type { groups as en } from '../en/groups';

export const groups: typeof en = {
  turnout: (tried, passed) => `${tried} 人挑战 · ${passed} 人通关`,

  weekBoard: '周榜',
  period: '时间',
  periods: { today: '今天', week: '本周', lastWeek: '上周' },
  rule: '先比通关数（补玩往期不算），再比谁用的道具少、挑战次数少。',
  wins: '通关',
  winners: (total) => `${total} 人上榜`,
  nobody: { today: '今天还没有人通关。', week: '本周还没有人通关。', lastWeek: '上周没有人通关。' },
  board: '排行榜',

  newGroup: '建个小队',
  pitch: '小队有自己的排行榜和羊群：今天每有一位队友通关，羊群就多一只羊。',
  name: '小队名称',
  nameExample: '相亲相爱一家人、三楼摸鱼组…',
  create: '创建小队',
  passphraseHelp: '在这台服务器上建小队需要口令，请向服务器的管理者索取。',

  flock: '今天的羊群',
  wonToday: (winners, size) => `今天 ${winners}/${size} 人通关`,
  noSheep: '今天任过一关，来当领头羊。',
  allThree: '三关全过',
  play: '去闯今天的关',

  invited: '邀请你加入羊了个羊小队',
  size: (size) => `${size} 位队友`,
  join: '加入小队',
  joinHelp: '每天一起闯关，队友会看到你的昵称和成绩。',
  justPlay: '先不加入，直接玩',
  cannotLoad: '小队没有加载出来',
  noGroup: '没有这个小队。链接可能不完整，或者小队已经解散。',

  invite: '邀请',
  inviteHelp: '点开链接或扫码，就能加入。',
  link: '小队链接',
  qr: '小队链接的二维码',
  closedHelp: '小队已暂停加入，队长重新开放后才能进人。',
  open: '允许新人加入',

  members: '成员',
  owner: '队长',
  rename: '改名',
  remove: '移出',
  removeName: (name) => `移出${name}`,
  confirmRemove: (name) => `把${name}移出小队吗？小队会同时暂停加入，免得对方点链接再进来。你可以随时重新开放。`,
  leave: '退出小队',
  confirmLeave: '你的成绩会保留。',
  confirmLeaveAsOwner: (heir) => `你的成绩会保留，队长由${heir}接任。`,
  confirmLeaveAsLast: '你的成绩会保留。队里只剩你一人，退出后小队就解散了。',
};
