import type { Theme } from '../catalogue';

export default {
  name: { en: 'Seaside', zh: '海边' },
  colour: '#3f95c9',
  kinds: [
    { file: 'crab.svg', en: 'Crab', zh: '螃蟹' },
    { file: 'whale.svg', en: 'Whale', zh: '鲸鱼' },
    { file: 'turtle.svg', en: 'Turtle', zh: '海龟' },
    { file: 'starfish.svg', en: 'Starfish', zh: '海星' },
    { file: 'flamingo.svg', en: 'Flamingo', zh: '火烈鸟' },
    { file: 'penguin.svg', en: 'Penguin', zh: '企鹅' },
    { file: 'palm.svg', en: 'Palm tree', zh: '椰子树' },
    { file: 'shell.svg', en: 'Shell', zh: '海螺' },
    { file: 'octopus.svg', en: 'Octopus', zh: '章鱼' },
    { file: 'jellyfish.svg', en: 'Jellyfish', zh: '水母' },
    { file: 'lifebuoy.svg', en: 'Lifebuoy', zh: '救生圈' },
    { file: 'boat.svg', en: 'Boat', zh: '帆船' },
    { file: 'anchor.svg', en: 'Anchor', zh: '船锚' },
    { file: 'pufferfish.svg', en: 'Pufferfish', zh: '河豚' },
    { file: 'lotus.svg', en: 'Lotus', zh: '莲花' },
  ],
  sounds: {
    pick: { wave: 'sine', notes: [380], seconds: 0.08, bend: 2.2 },
    clear: { wave: 'sine', notes: [587, 740, 988], seconds: 0.07, bend: 1.5 },
    warn: { wave: 'sine', notes: [294, 294], seconds: 0.12 },
    power: { wave: 'sine', notes: [294, 392, 523, 698], seconds: 0.05, bend: 1.8 },
    lose: { wave: 'sine', notes: [440, 349, 262], seconds: 0.22, bend: 0.7 },
    win: { wave: 'sine', notes: [587, 740, 880, 1175, 1480, 1760], seconds: 0.12 },
  },
} satisfies Theme;
