import type { Messages } from '../en';

export const takeBack: Messages['takeBack'] = {
  button: '悔牌',
  question: (name) => `${name}想收回刚出的牌`,
  agree: '同意',
  refuse: '不同意',
  asked: (name) => `${name}想悔牌`,
  waiting: (seconds, names) => `${seconds} 秒：等待${names}同意悔牌`,
  done: (name) => `${name}悔牌了`,
  laterPlays: '后面出的牌也都收回',
  refused: (name) => `${name}不同意悔牌`,
  unanswered: '没等到回答，这次没悔成',
  on: '悔牌已开启',
  off: '悔牌已关闭',
};
