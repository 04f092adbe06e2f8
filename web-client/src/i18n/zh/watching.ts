import type { Messages } from '../en';

export const watching: Messages['watching'] = {
  watch: '看牌',
  help: '对方同意后，你就能看到这一家的手牌，全桌都会知道。双方都可以随时取消。同一局里，你不能再坐别的座位，也不能看别家的牌。',
  ask: (name) => `看${name}的牌`,
  youAsked: (name) => `正在等${name}同意看牌。`,
  asksYou: (name) => `${name}想在你身后看牌。`,
  allow: '同意',
  youSee: (name) => `你在看${name}的牌。`,
  seesYours: (watcher) => `${watcher}在看你的牌，可以在菜单里取消。`,
  sees: (watcher, name) => `${watcher}在看${name}的牌。`,
  youNoLonger: (name) => `你不再看${name}的牌了。`,
  noLongerYours: (watcher) => `${watcher}不再看你的牌了。`,
  noLonger: (watcher, name) => `${watcher}不再看${name}的牌了。`,
  declined: (name) => `${name}暂时不让看牌。`,
  someone: '一位观众',
  label: (name) => `在看${name}的牌`,
  stop: '不看了',
  hideFromAll: '不让人看牌了',
  hideFrom: (watcher) => `不让${watcher}看了`,
  seenCards: '你看过别家的牌，请等下一局。',
  crowded: '看这一家的人已经满了。',
};
