import type { Messages } from '../en';

export const sets: Messages['sets'] = {
  title: '我的规则',
  count: (count) => (count ? `存了 ${count} 套` : '保存、分享这套规则'),
  name: '给这套规则起个名',
  nameHelp: (most) => `最多 ${most} 个字，保存在这台设备上。`,
  badName: (most) => `请输入 1 到 ${most} 个字的名字。`,
  saved: (name) => `已保存为“${name}”`,
  notStored: '这个浏览器不让保存，关掉页面就没了。请留好这套规则的链接。',
  use: '使用',
  inUse: '正在用',
  share: '分享',
  shareHelp: (name) => `打开这个链接，就能保存“${name}”，或者用它开房间。链接里只有名字和规则。`,
  link: '这套规则的链接',
  replace: '覆盖',
  confirmReplace: (name, old) => `已经有一套“${name}”（${old}），要覆盖吗？两套都想留，请取消后换个名字。`,
  delete: '删除',
  confirmDelete: (name) => `从这台设备上删除“${name}”？发出去的链接仍然能用。`,
  shared: '分享给你的规则',
  standard: '全部是默认规则。',
  keep: '也可以先存下来，以后当房主时再用。',
  unreadable: {
    damaged: { title: '链接不完整', text: '链接缺了一截，或者被改动过。请对方再发一次，整条复制。' },
    newer: { title: '这套规则需要新版牌桌', text: '里面有这台服务器还不支持的玩法或规则，请管理者升级。' },
  },
};
