// The guide's examples. tests/browser/guide.spec.ts checks each of them with `paizhuo judge`.
import type { Card, Game, Seat } from '../../protocol';
import { GAMES } from '../generated/rules';
import { factsOf } from './facts';

/** Every example has these trumps. */
export const ORDER = { trump: 'H', level: '7' } as const;

export const cardsIn = (text: string): Card[] => text.split(' ').filter(Boolean);

/** From the highest down. The cards of `peers` are equals. */
export const TRUMPS = {
  big: 'JK',
  small: 'jk',
  top: 'H7',
  peers: 'S7 D7 C7',
  suit: 'HA HK HQ HJ H0 H9 H8 H6 H5 H4 H3 H2',
};
export const PLAIN_SUIT = 'SA SK SQ SJ S0 S9 S8 S6 S5 S4 S3 S2';

/** From the weakest up. */
export const DECLARATIONS = { single: 'S7', pair: 'H7 H7', small: 'jk jk', big: 'JK JK' };

/** With three decks, from the weakest up. */
export const WIDE_DECLARATIONS = { pair: 'JK JK', triple: 'S7 S7 S7', jokers: 'jk jk jk' };

/** Leads of one part that take three or four decks. */
export const SETS = { triple: 'S9 S9 S9', four: 'DQ DQ DQ DQ', tractor: 'C4 C4 C4 C3 C3 C3' };

export const SHAPES = {
  plain: { cards: 'S0 S0 S9 S9', tractor: true },
  across: { cards: 'C8 C8 C6 C6', tractor: true },
  jokers: { cards: 'jk jk H7 H7', tractor: true },
  gap: { cards: 'DJ DJ D9 D9', tractor: false },
  peers: { cards: 'S7 S7 D7 D7', tractor: false },
};

/** Seat 0, the reader, leads. */
export interface Trick {
  games: Game[];
  /** If the game's usual number is too few. */
  decks?: number;
  plays: [string, string, string, string];
  /** What is left of a failed throw. */
  stood?: string;
  winner: number;
  points: number;
}

const TRACTOR: Game[] = ['tractor', 'friends'];

const tricks = {
  highest: { games: GAMES, plays: ['SA', 'S4', 'SK', 'S9'], winner: 0, points: 10 },
  discard: { games: GAMES, plays: ['C9', 'CQ', 'DA', 'C5'], winner: 1, points: 5 },
  ruff: { games: GAMES, plays: ['DA', 'H3', 'D4', 'D0'], winner: 1, points: 10 },
  overruff: { games: GAMES, plays: ['CK', 'HA', 'S7', 'C3'], winner: 2, points: 10 },
  tie: { games: GAMES, plays: ['H4', 'C7', 'D7', 'H5'], winner: 1, points: 5 },
  pair: { games: TRACTOR, plays: ['S9 S9', 'SA SK', 'SJ SJ', 'S4 S3'], winner: 2, points: 10 },
  pairRuff: { games: TRACTOR, plays: ['DK DK', 'JK HA', 'D6 D4', 'H3 H3'], winner: 3, points: 20 },
  tractor: {
    games: TRACTOR,
    plays: ['C9 C9 C8 C8', 'CA CA CQ CQ', 'CK C0 C5 C2', 'CJ C6 C4 C3'],
    winner: 0,
    points: 25,
  },
  throw: { games: ['forty'], plays: ['SA SK', 'S9 S3', 'S0 S5', 'H4 SJ'], winner: 0, points: 25 },
  throwRuff: { games: ['forty'], plays: ['CA CK', 'C8 C4', 'C6 C3', 'H9 H2'], winner: 3, points: 10 },
  failed: { games: ['forty'], plays: ['DA DQ', 'DK', 'D3', 'D5'], stood: 'DQ', winner: 1, points: 15 },
  pairThrow: { games: TRACTOR, plays: ['SA SK SK', 'S9 S4 S4', 'S0 S8 S5', 'HA H9 H3'], winner: 0, points: 35 },
  pairThrowRuff: { games: TRACTOR, plays: ['CA CK CK', 'C9 C8 C4', 'CJ C6 C3', 'H9 H2 H2'], winner: 3, points: 20 },
  pairFailed: { games: TRACTOR, plays: ['DA D9 D9', 'DJ DJ', 'D4 D3', 'D0 D5'], stood: 'D9 D9', winner: 1, points: 15 },
  triple: { games: TRACTOR, decks: 3, plays: ['S6 S6 S6', 'SA SA SK', 'S9 S9 S9', 'S4 S3 S2'], winner: 2, points: 10 },
} satisfies Record<string, Trick>;

export type TrickName = keyof typeof tricks;
export const TRICKS: Record<TrickName, Trick> = tricks;

/** A hand that faces a lead, and the one play that it may make. */
export const DUTIES = {
  suit: { lead: 'SK', hand: 'HA S7 S4 D9 C0', forced: 'S4' },
  pair: { lead: 'CA CA', hand: 'H9 C0 C0 C6 C3', forced: 'C0 C0' },
  tractor: { lead: 'DA DA DK DK', hand: 'DJ DJ D0 D0 D3 D3', forced: 'DJ DJ D0 D0' },
  triple: { lead: 'SA SA SA', hand: 'SK SK SK S4 S4 S3', forced: 'SK SK SK' },
};

/** A pair is led, and `free` is legal only because the hand's triple needn't be broken. */
export const KEPT_SET = { lead: 'CA CA', hand: 'CK CK CK C6 C3', free: 'C6 C3' };

/** At a table of five, seat 0 banks, calls the first copy of `called` and leads. */
export const COMING_OUT = { called: 'SA', plays: ['SK', 'S3', 'SA', 'SA', 'S5'], friend: 2, points: 15 };

/** Hands at that table, with everyone at level 2: the final `bankers`, the attackers' `total`, and the new `levels`. */
export const SIDES: Record<'held' | 'alone' | 'taken', { bankers: Seat[]; total: number; levels: string[] }> = {
  held: { bankers: [0, 2], total: 60, levels: ['3', '2', '3', '2', '2'] },
  alone: { bankers: [0], total: 60, levels: ['4', '2', '2', '2', '2'] },
  taken: { bankers: [0, 2], total: 120, levels: ['2', '3', '2', '3', '3'] },
};

/** The last lead of a hand, and what it multiplies the kitty by. */
const LAST_LEADS: Record<Game, { lastLead: string; multiplier: number }> = {
  classic: { lastLead: 'HA', multiplier: 1 },
  forty: { lastLead: 'HA', multiplier: 2 },
  tractor: { lastLead: 'HA HA', multiplier: 4 },
  friends: { lastLead: 'HA HA', multiplier: 4 },
};

/** The attackers have `points` in tricks, and win the last one. */
export function kittyExample(game: Game) {
  const { kitty, decks } = factsOf(game);
  return { cards: cardsIn('S0 S3 D5 D2 C4 C2 C6 C8').slice(0, kitty), points: 25 * decks, ...LAST_LEADS[game] };
}
