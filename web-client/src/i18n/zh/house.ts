import type { Messages } from '../en';

export const house: Messages['house'] = {
  game: '玩法',
  about: {
    classic: '一副牌，每次出一张，最好上手。',
    forty: '一副牌，能甩牌，能跳级。',
    tractor: '有对子、拖拉机，4、6、8 人分两队。',
    friends: '4 到 8 人，庄家叫牌，谁出谁是朋友。',
  },
  seats: '人数',
  decks: '几副牌',
  teamsOf: (size) => `分两队，每队 ${size} 人，隔位而坐。`,
  friendsCalled: (count) => `庄家叫 ${count} 个朋友，各升各的级。`,
  dealt: (hand, needed, points) => `每人 ${hand} 张，共 ${points} 分，闲家 ${needed} 分上台。`,
  howToPlay: '怎么玩',
  betweenMatches: '打完或结束这场比赛后才能改规则。',
  title: '自定规则',
  standard: '默认',
  changes: (count) => `改了 ${count} 项`,
  changed: '已改',
  reset: '恢复默认',
  setTo: (name, setting) => `${name}：${setting}`,
  startsAt: (who, level) => `${who}打${level}`,
  length: '局数',
  fullMatch: '打到底',
  hands: (count) => `${count}局`,
  none: '无',
  declarer: '抢庄',
  carryOn: '接着上次的打',
  switches: {
    calls: '叫什么牌',
    own_call: '自己人出了叫的牌',
    throws: '甩牌',
    throw_penalty: '甩错罚分',
    ruff: '盖毙甩牌',
    follow: '跟牌',
    keep_sets: '拆刻子',
    no_declaration: '无人亮主',
    kitty: '抠底',
    scoring: '升级',
    must_play: '必打',
    end: '怎样算赢',
    start_level: '从几打起',
    first_banker: '首局庄家',
    max_hands: '局数上限',
    fouls: '违规出牌',
  },
  help: {
    mustPlay: '选中的级不能跳过，要坐庄打过才能往上升。比如必打5，打4时连升三级也只到5。',
    startLevel: '大家都从这一级打起，起点越高，打得越快。',
    carriedOn: '各自从上次打到的级数接着打，只用于这个房间。',
    declarerBanks: '第一局谁亮主成功，谁坐庄。',
    seatBanks: '第一局不管谁亮主，都由这一家坐庄。',
    fullMatch: '不限局数，打到分出胜负为止。',
    shortMatch: (hands) => `打完 ${hands} 局，级数最高的获胜，都一样算平。`,
  },
  values: {
    calls: {
      plain: { name: '只叫副牌', help: '庄家只能叫副牌，不能叫王、级牌和主花色。' },
      any: { name: '主牌也能叫', help: '什么牌都能叫，大王也行。' },
    },
    own_call: {
      spent: { name: '这张作废', help: '叫的那张被庄家或朋友自己打出，就少一个朋友。' },
      skipped: { name: '不算，往后数', help: '庄家和朋友出的不计张数，等别人打出来才算。' },
    },
    keep_sets: {
      true: { name: '不用拆', help: '首家出对子，手里的三张不用拆；出三张，四张也不用拆。' },
      false: { name: '必须拆', help: '三张也算有对子：这门没有别的对子，就得拆开跟。' },
    },
    throws: {
      true: {
        name: '可以甩',
        help: '同一门的几张牌可以一起出，比如 黑桃 A、K。要是别家这门有更大的，就算甩错，只能出被管住的小牌。',
      },
      false: {
        name: '不能甩',
        help: ({ decks }) => (decks > 1 ? '每次只能出单张、相同的几张或一个拖拉机。' : '每次只能出一张。'),
      },
    },
    throw_penalty: {
      none: { name: '不罚', help: '甩错不罚分，只是牌被大家看到了。' },
      flat: { name: '罚10分', help: '每甩错一次，罚 10 分给对方。' },
      per_card: { name: '每张10分', help: '每收回一张罚 10 分：甩三张、只出一张，就罚 20 分。' },
    },
    ruff: {
      largest_part: { name: '比最大牌型', help: '两家都毙了甩牌，比拖拉机或对子：993 大过 88A。' },
      highest_card: { name: '比最大单张', help: '两家都毙了甩牌，比最大的那一张：88A 大过 993。' },
    },
    follow: {
      tractors: { name: '拖拉机必跟', help: '这门有对子必须跟对子，有拖拉机必须跟拖拉机。' },
      pairs: { name: '有对必跟', help: '有对子必须跟对子，但跟拖拉机时出哪几对都行。' },
      suit: { name: '只跟花色', help: '跟同一门的牌就行，对子可以留着。' },
    },
    no_declaration: {
      turn_kitty: { name: '翻底', help: '翻底牌定主：看翻到的第一张级牌，没有就看最大的一张（王不算）。' },
      random_suit: { name: '随机定主', help: '随机选一门花色做主。' },
      no_trump: { name: '打无主', help: '只有大小王和级牌是主。' },
      redeal: { name: '重新发牌', help: '最多重发三次，还没人亮就翻底定主。' },
    },
    kitty: {
      face: { name: '不翻倍', help: '闲家赢下最后一轮，底牌有多少分就得多少分。' },
      double: { name: '双倍', help: '闲家赢下最后一轮，底分翻倍：15 分算 30 分。' },
      per_card: { name: '张数×2', help: '闲家抠底，倍数是最后一轮张数的两倍：两张 4 倍，四张 8 倍。' },
      power: { name: '逐对翻番', help: '单抠 2 倍，双抠 4 倍，拖拉机抠 8 倍，三连对抠 16 倍。' },
    },
    scoring: {
      steps: {
        name: '按分跳级',
        help: ({ threshold, stride, teams }) =>
          `闲家 0 分是大光，庄家升三级；不到 ${stride} 分是小光，升两级；不到 ${threshold} 分升一级。闲家满 ${threshold} 分上台，每多 ${stride} 分升一级。${teams === 'friends' ? '朋友没找齐还保了庄，多升一级。' : ''}`,
      },
      flat: { name: '每次一级', help: ({ threshold }) => `闲家不到 ${threshold} 分，庄家升一级；够分只上台，不升级。` },
    },
    end: {
      hold_A: { name: '打过A', help: '升到 A 以后，还要在庄家一方打过 A 才算赢。' },
      reach_K: { name: '升到K', help: '谁先升到 K，谁就赢。' },
    },
    fouls: {
      refuse: { name: '重新出', help: '不合规则的牌出不去，重新选就行。' },
      forfeit: { name: '本局判负', help: '一违规，本局的分全归对方。适合机器人比赛。' },
    },
  },
};
