import type { Theme } from '../catalogue';

export default {
  name: { en: 'Farm', zh: '农场' },
  colour: '#7fa83c',
  kinds: [
    { file: 'carrot.svg', en: 'Carrot', zh: '胡萝卜' },
    { file: 'sheep.svg', en: 'Sheep', zh: '绵羊' },
    { file: 'broccoli.svg', en: 'Broccoli', zh: '西兰花' },
    { file: 'bucket.svg', en: 'Bucket', zh: '水桶' },
    { file: 'strawberry.svg', en: 'Strawberry', zh: '草莓' },
    { file: 'bell.svg', en: 'Bell', zh: '铃铛' },
    { file: 'aubergine.svg', en: 'Aubergine', zh: '茄子' },
    { file: 'log.svg', en: 'Log', zh: '木头' },
    { file: 'tulip.svg', en: 'Tulip', zh: '郁金香' },
    { file: 'corn.svg', en: 'Corn', zh: '玉米' },
    { file: 'shears.svg', en: 'Shears', zh: '剪刀' },
    { file: 'milk.svg', en: 'Milk', zh: '牛奶' },
    { file: 'watermelon.svg', en: 'Watermelon', zh: '西瓜' },
    { file: 'grapes.svg', en: 'Grapes', zh: '葡萄' },
    { file: 'fire.svg', en: 'Fire', zh: '火苗' },
  ],
  sounds: {
    pick: { wave: 'triangle', notes: [520], seconds: 0.07, bend: 0.6 },
    clear: { wave: 'triangle', notes: [659, 784, 1047], seconds: 0.07 },
    warn: { wave: 'triangle', notes: [330, 330], seconds: 0.1 },
    power: { wave: 'sine', notes: [330], seconds: 0.25, bend: 3 },
    lose: { wave: 'triangle', notes: [392, 330, 262, 196], seconds: 0.16 },
    win: { wave: 'triangle', notes: [523, 659, 784, 1047, 784, 1047, 1319], seconds: 0.11 },
  },
} satisfies Theme;
