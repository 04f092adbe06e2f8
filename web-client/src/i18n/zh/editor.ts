import type { editor as en } from '../en/editor';

export const editor: typeof en = {
  title: '关卡编辑器',
  tiles: (tiles) => `${tiles} 张牌`,
  undo: '撤销',
  redo: '重做',
  board: '牌面。方向键移动，回车键使用工具，Delete 键擦除。',
  hint: '点一下或划过去就能摆牌。按 + 上一层，再往上叠。',
  keys: '右键擦除。在牌面上，方向键移动，回车键使用工具，Delete 键擦除。[ 和 ] 换层，Ctrl+Z 撤销。',
  place: (column, row) => `第 ${column} 列，第 ${row} 行：`,
  empty: '空位',
  blank: '空白牌',
  full: (tiles) => `一关最多 ${tiles} 张牌。`,
  layer: (layer) => `第 ${layer} 层`,
  layerUp: '上一层',
  layerDown: '下一层',
  tools: { place: '摆牌', erase: '擦除', stack: '盲盒牌堆' },
  mirror: '对称',
  halfSteps: '半格',
  picture: '图案',
  pictureHelp: '留空白，最后自动配图案；也可以自己选。',

  open: '打开社区地图',
  cannotOpen: (cause) => `这个文件打不开：${cause}`,
  mirrorAll: '补成对称',
  clear: '全部清空',
  stackLength: '盲盒牌堆的张数',
  large: (tiles) => `大牌面（${tiles} × ${tiles}）`,
  limits: (tiles, seconds) => `一关最多 ${tiles} 张牌，电脑有大约 ${seconds} 秒来求解。草稿保存在这个浏览器里。`,

  finish: '完成',
  notInThrees: (tiles, spare) =>
    `三张一消，现在有 ${tiles} 张。请再摆 ${3 - spare} 张，或擦掉 ${spare} 张。关掉“对称”就能一张一张改。`,
  back: '回去修改',
  deal: '自动配图案',
  dealAgain: '重新配图案',
  check: '就按这样验证',
  dealHelp: '给每张牌配上图案，保证有解。每次配的都不同，种数越多通常越难。',
  dealReplaces: (blanks) =>
    blanks
      ? `自动配图案会换掉你选的图案。想保留，请先给剩下的 ${blanks} 张空白牌选好图案。`
      : '验证会保留现在的图案，重新配则会全部换掉。',
  uneven: (counts) => `每种图案的张数都得是 3 的倍数，这些还不是：${counts.join('、')}。`,
  solving: '正在求解…',
  busy: '求解器正忙，请稍后再试。',
  difficulty: { easy: '简单', medium: '中等', hard: '困难', veryHard: '极难' },
  grade: (wins, plays) => `不用道具也有解。模拟玩家只看露出的牌、不用道具，玩了 ${plays} 次，通关 ${wins} 次。`,
  publish: '发布并生成链接',
  another: '用这个牌面再做一关',
  challenge: '我自己做了一关羊了个羊，你过得了吗？',
  lasts: (days, newer) =>
    days
      ? `这一关不会再变。链接自发布起保留 ${days} 天；若本服务器在它之后又有了 ${newer} 个自制关卡，则提前失效。`
      : `这一关不会再变。本服务器在它之后又有了 ${newer} 个自制关卡时，链接才会失效。`,
};
