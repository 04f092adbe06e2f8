import type { Messages } from '../en';

export const names: Messages['names'] = {
  help: '就用这个名字，或点一下自己改。',
  of: (mood, animal) => mood + animal,
  moods: ['开心', '好运', '快乐', '如意', '吉祥', '自在', '机灵', '悠闲', '平安', '逍遥', '福气', '欢喜'],
  animals: ['熊猫', '锦鲤', '喜鹊', '海豚', '小鹿', '老虎', '松鼠', '燕子', '天鹅', '考拉', '孔雀', '白兔'],
};
