/** Each kind of play that is stamped on its cards, with its icon. */
export const MOMENT_ICONS = {
  tractor: 'tractor',
  throw: 'cards',
  ruff: 'bolt',
  threshold: 'flag',
  kitty: 'eject',
} as const;

export type Moment = keyof typeof MOMENT_ICONS;
