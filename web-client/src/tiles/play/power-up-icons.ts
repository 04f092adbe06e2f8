import type { PowerUp } from '../../protocol';
import type { ICONS } from '../../shared/ui/icons';

export const POWER_UP_ICONS: Record<PowerUp, keyof typeof ICONS> = {
  undo: 'undo',
  move_out: 'eject',
  shuffle: 'shuffle',
  revive: 'heart',
};
