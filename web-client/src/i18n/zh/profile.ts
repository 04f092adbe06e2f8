import type { profile as pattern } from '../en/profile';

export const profile: typeof pattern = {
  saved: '昵称已保存',
  thisDevice: '本机设置',
  homeScreen:
    '想像 App 一样打开牌桌，请在浏览器菜单里选“添加到主屏幕”。iPhone 上这一项在“分享”里，添加后可能要输入恢复码。',
  about: '这里不用注册账号。换了设备，或者浏览器不认得你了，用恢复码就能找回座位、连胜和战绩。',
  get: '获取恢复码',
  hasCode: '你已经有恢复码了。如果丢了或被别人看到，请换一个。',
  keepSecret: '请勿发给别人：谁拿到它，谁就能以你的身份打牌。它只显示这一次。',
  qr: '恢复码的二维码',
  copy: '复制恢复码',
  copied: '恢复码已复制',
  copyByHand: '请长按恢复码复制。',
  saveFile: '保存为文件',
  replace: '更换恢复码',
  replaceHelp: '旧的恢复码会失效。',
  signOut: '同时让其他设备退出',
  makeNew: '生成新码',
  mayNotSave: '微信等聊天软件里可能存不了文件，请复制恢复码或截图保存。',
  unanswered: '没有收到新的恢复码，之前的恢复码可能已经失效。请再生成一个。',
  erased: '你的数据已删除',
  erasedHelp: '这台服务器上的比赛和聊天里都不再有你的昵称。以后再来玩，就是一位新玩家。',
  erase: '删除我的数据',
  confirmErase:
    '你的昵称、连胜、每日一局和闯关的成绩、小队成员身份、复式赛的报名和独自打过的房间都会删除，所有设备都会退出。和别人打的比赛、聊天里说过的话会留给他们，但都不再带你的昵称。删除后无法恢复。',
};
