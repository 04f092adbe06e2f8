import type { Messages } from '../en';

export const slowPace: Messages['slowPace'] = {
  set: '打慢一点',
  ask: '请房主放慢一点',
  sent: (host) => `已经告诉${host}了，等对方同意。`,
  asks: (name) => `${name}想打慢一点。`,
  agree: '放慢',
  declined: (host) => `${host}暂时不改速度。`,
};
