import type { Messages } from '../en';

export const common: Messages['common'] = {
  title: '牌桌 Paizhuo',
  brand: '牌桌',
  home: '回首页',
  close: '关闭',
  cancel: '取消',
  elder: '长辈模式',
  sound: '音效',
  loading: '加载中…',
  newVersion: '有新版本，点此刷新',
  otherLanguage: 'English',
  noPage: '没有这个页面',
  noPageHelp: '链接可能不完整。可以回首页开一局。',
  defaultName: (number) => `玩家${number}`,
  yourName: '你的昵称',
  list: (items) => items.join('、'),
  both: (items) => items.join('、'),
};
