import type { Messages } from '../en';

export const house: Messages['house'] = {
  game: '玩法',
  about: {
    classic: '一副牌，每次出一张，最好上手。',
    forty: '一副牌，能甩牌，能跳级。',
    tractor: '有对子、拖拉机，4、6、8 人分两队。',
    friends: '4 到 8 人，庄家叫牌，谁出谁是朋友。',
    sandaha: '湖南打法，叫分坐庄，3 人或 4 人。',
  },
  seats: '人数',
  decks: '几副牌',
  decksOf: (decks) => `${decks}副牌`,
  pack: '用牌',
  packOf: (cards) => `${cards}张`,
  dealtWithout: (ranks, hand, kitty) => `去掉 ${ranks.join('、')}，每人 ${hand} 张，底牌 ${kitty} 张。`,
  alone: (others) => `庄家一个人打 ${others} 个闲家。`,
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
  groups: { common: '常用', friends: '叫朋友', tricks: '出牌和跟牌', scoring: '算分', match: '开局和结束' },
  switches: {
    twos: '2 是常主',
    retake: '炒地皮',
    hook: '勾到底',
    must_play: '必打',
    stakes: '低分加倍',
    banker_wins_double: '双进单出',
    calls: '叫什么牌',
    own_call: '自己人出了叫的牌',
    throws: '甩牌',
    throw_suits: '甩哪门牌',
    throw_penalty: '甩错罚分',
    ruff: '盖毙甩牌',
    follow: '跟牌',
    keep_sets: '拆刻子',
    fouls: '违规出牌',
    kitty: '抠底',
    scoring: '升级',
    start_level: '从几打起',
    first_banker: '首局庄家',
    no_declaration: '无人亮主',
    end: '怎样算赢',
    max_hands: '局数上限',
  },
  examples: {
    must_play: (levels, { must_play }) =>
      must_play.length ? `升到 ${levels} 就得停，保了庄才能再升。` : '打 4 时连升三级，跳过 5 和 6。',
    start_level: (level, { start_level }) =>
      Array.isArray(start_level) ? '各自接着上次的级数打，只用于这个房间。' : `第一局大家都打 ${level}。`,
    first_banker: (seat, { first_banker }) =>
      first_banker === null ? '第一局发牌时谁亮主成功，谁坐庄。' : `第一局不管谁亮主，都由${seat}坐庄。`,
    max_hands: (hands, { max_hands, teams }) =>
      max_hands ? `打完${hands}，${teams === 'solo' ? '积分' : '级数'}最高的获胜。` : '不限局数，打到分出胜负为止。',
  },
  values: {
    twos: {
      false: { name: '不是', example: '打 7、红桃主，梅花 2 只是副牌。' },
      true: { name: '是', example: '打 7、红桃主，哪张 2 都大过红桃 A。' },
    },
    retake: {
      false: { name: '不能炒', example: '庄家扣完底，主就定了。' },
      true: { name: '可以炒', example: '扣底后亮更大的一对，就能改主、换底。' },
    },
    hook: {
      none: { name: '不勾', example: '打 J 时下了台，下次还打 J。' },
      jack: { name: 'J 勾到底', example: '打 J 时闲家用 J 抠底上台，庄家退回 2。' },
      jack_queen: { name: 'J 到底，Q 到半', example: '闲家用级牌抠底上台：J 退回 2，Q 退回 6。' },
    },
    stakes: {
      tiers: { name: '加倍', example: '叫 40 分输赢算两倍，叫 20 分算三倍。' },
      flat: { name: '不加倍', example: '叫 20 分过庄，和叫 80 分过庄一样算。' },
    },
    banker_wins_double: {
      false: { name: '关', example: '叫 70 分：庄家赢每家 1 分，输也是 1 分。' },
      true: { name: '开', example: '叫 70 分：庄家赢每家 2 分，输只输 1 分。' },
    },
    calls: {
      plain: { name: '只叫副牌', example: '可以叫副牌 A，不能叫王和别的主牌。' },
      any: { name: '主牌也能叫', example: '什么牌都能叫，大王也行。' },
    },
    own_call: {
      spent: { name: '这张作废', example: '叫的 A 被自己打出，就少一个朋友。' },
      skipped: { name: '不算，往后数', example: '叫的 A 被自己打出，就等下一张。' },
    },
    throws: {
      true: { name: '可以甩', example: '这门没人更大，A、K 就能一起出。' },
      false: {
        name: '不能甩',
        example: ({ decks }) => (decks > 1 ? '可以出 A，可以出 KK，不能出 AKK。' : 'A 和 K 只能一张一张出。'),
      },
    },
    throw_suits: {
      any: { name: '都能甩', example: '副牌的 A、K 也能甩。' },
      trumps: { name: '只能甩主', example: '大小王能一起甩，副牌的 A、K 不能。' },
    },
    throw_penalty: {
      none: { name: '不罚', example: '甩三张、收回两张，不罚分。' },
      flat: { name: '罚10分', example: '甩三张、收回两张，罚 10 分。' },
      per_card: { name: '每张10分', example: '甩三张、收回两张，罚 20 分。' },
    },
    ruff: {
      largest_part: { name: '比最大牌型', example: '两家都毙了甩牌，995 大过 88A。' },
      highest_card: { name: '比最大单张', example: '两家都毙了甩牌，88A 大过 995。' },
    },
    follow: {
      tractors: { name: '拖拉机必跟', example: '首家出三连对，你有两连对也得跟。' },
      whole_tractors: { name: '够长才跟', example: '首家出三连对，两连对不必连着跟。' },
      pairs: { name: '有对必跟', example: '首家出两连对，跟哪两对都行。' },
      suit: { name: '只跟花色', example: '首家出对子，可以跟两张单牌。' },
    },
    keep_sets: {
      true: { name: '不用拆', example: '首家出对子，手里的 999 不用拆。' },
      false: { name: '必须拆', example: '首家出对子，没别的对就得拆 999。' },
    },
    fouls: {
      refuse: { name: '重新出', example: '该跟不跟，牌出不去，重新选就行。' },
      forfeit: { name: '本局判负', example: '机器人该跟不跟，这一局直接判负。' },
    },
    kitty: {
      face: { name: '不翻倍', example: '闲家抠底，底牌 15 分就算 15 分。' },
      double: { name: '双倍', example: '闲家抠底，底牌 15 分算 30 分。' },
      per_card: { name: '张数×2', example: '一张抠 2 倍，两张 4 倍，四张 8 倍。' },
      power: { name: '逐对翻番', example: '单抠 2 倍，双抠 4 倍，两连对抠 8 倍。' },
      ruffed: { name: '主牌才能抠', example: '一张主抠 1 倍，两张 2 倍，副牌不算。' },
    },
    scoring: {
      steps: {
        name: '按分跳级',
        example: ({ threshold, stride }) => `闲家不到 ${threshold} 分，庄家升一级；不到 ${stride} 升两级，0 分升三级。`,
      },
      flat: { name: '每次一级', example: ({ threshold }) => `闲家不到 ${threshold} 分，庄家升一级；够分只上台。` },
    },
    no_declaration: {
      turn_kitty: { name: '翻底', example: '底牌里第一张级牌是梅花，就打梅花。' },
      random_suit: { name: '随机定主', example: '四门花色里随机抽一门做主。' },
      no_trump: { name: '打无主', example: '打 2 时，只有大小王和 2 是主。' },
      redeal: { name: '重新发牌', example: '重发三次还没人亮，就翻底定主。' },
    },
    end: {
      hold_A: { name: '打过A', example: '升到 A 以后，还要保一次庄才算赢。' },
      reach_K: { name: '升到K', example: '从 Q 升到 K，马上就赢。' },
    },
  },
};
