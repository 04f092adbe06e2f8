import { outcomes as hunan } from '../zh/outcomes';

const NAMES = {
  big_sweep: 'Big sweep',
  small_sweep: 'Small sweep',
  hold: 'Hold',
  fall: 'Fall',
  small_collapse: 'Small collapse',
  big_collapse: 'Big collapse',
};

/** How a hand of Sandaha ends. */
export const outcomes = {
  names: NAMES,
  reached: (outcome: keyof typeof NAMES): string => (outcome === 'fall' ? 'Bid made' : 'Collapse'),
  /** The name with Hunan's word beside it, for where there is room. */
  full: (outcome: keyof typeof NAMES): string => `${NAMES[outcome]} (${hunan.names[outcome]})`,
};
