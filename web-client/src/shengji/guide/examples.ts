// The guide's examples. tests/browser/guide.spec.ts checks each of them with `paizhuo judge`.
// Those that Sandaha shares have no 2, 3, 4 or 6, so that they hold for every pack and under `twos`.
import type { Card, Rules, Seat } from '../../protocol';
import { cardsOf, orderOf } from '../rules/order';
import { seatsOf } from '../rules/seats';
import { OUTCOMES, outcomeOf, stakeOf } from '../rules/solo';
import { factsOf } from './facts';

/** Every example has these trumps. */
export const ORDER = { trump: 'H', level: '7' } as const;

export const orderUnder = (rules: Rules) => orderOf(ORDER, rules);

export const cardsIn = (text: string): Card[] => text.split(' ').filter(Boolean);

/** From the highest down. The cards of `peers` are equals, and so are those of `twos`. */
export function trumpsUnder(rules: Rules) {
  const high = {
    big: 'JK',
    small: 'jk',
    top: 'H7',
    peers: 'S7 D7 C7',
    ...(rules.twos && { two: 'H2', twos: 'S2 D2 C2' }),
  };
  const suit = cardsOf('trumps', orderUnder(rules)).slice(Object.values(high).flatMap(cardsIn).length);
  return { ...high, suit: suit.join(' ') };
}

export const plainSuitUnder = (rules: Rules) => cardsOf('S', orderUnder(rules)).join(' ');

/** From the weakest up. */
export const DECLARATIONS = { single: 'S7', pair: 'H7 H7', small: 'jk jk', big: 'JK JK' };

/** From the weakest up. */
export const RETAKES = { D: 'D7 D7', C: 'C7 C7', H: 'H7 H7', S: 'S7 S7', small: 'jk jk', big: 'JK JK' };

/** With three decks, from the weakest up. */
export const WIDE_DECLARATIONS = { pair: 'JK JK', triple: 'S7 S7 S7', jokers: 'jk jk jk' };

/** Leads of one part that take three or four decks. */
export const SETS = { triple: 'S9 S9 S9', four: 'DQ DQ DQ DQ', tractor: 'C4 C4 C4 C3 C3 C3' };

/** Two pairs that make a tractor, and two that only seem to. */
export const shapesUnder = ({ twos, without }: Rules) => ({
  tractor: {
    plain: 'S0 S0 S9 S9',
    ...(without.includes('6') ? { noSixes: 'C8 C8 C5 C5' } : { across: 'C8 C8 C6 C6' }),
    jokers: 'jk jk H7 H7',
    ...(twos && { twos: 'S7 S7 H2 H2', aces: 'C2 C2 HA HA' }),
  },
  noTractor: { gap: 'DJ DJ D9 D9', peers: 'S7 S7 D7 D7' },
});

/** Seat 0, the reader, leads. */
export interface Trick {
  /** If the game's usual number is too few. */
  decks?: number;
  plays: [string, string, string, string];
  /** What is left of a failed throw. */
  stood?: string;
  winner: number;
  points: number;
}

const tricks = {
  highest: { plays: ['SA', 'S8', 'SK', 'S9'], winner: 0, points: 10 },
  discard: { plays: ['C9', 'CQ', 'DA', 'C5'], winner: 1, points: 5 },
  ruff: { plays: ['DA', 'H8', 'D9', 'D0'], winner: 1, points: 10 },
  overruff: { plays: ['CK', 'HA', 'S7', 'C8'], winner: 2, points: 10 },
  tie: { plays: ['H8', 'C7', 'D7', 'H5'], winner: 1, points: 5 },
  pair: { plays: ['S9 S9', 'SA SK', 'SJ SJ', 'SQ S8'], winner: 2, points: 10 },
  pairRuff: { plays: ['DK DK', 'JK HA', 'DJ D9', 'H8 H8'], winner: 3, points: 20 },
  tractor: { plays: ['C9 C9 C8 C8', 'CA CA CQ CQ', 'CK CJ C0 C5', 'CJ DQ D9 D8'], winner: 0, points: 25 },
  throw: { plays: ['SA SK', 'S9 S3', 'S0 S5', 'H4 SJ'], winner: 0, points: 25 },
  throwRuff: { plays: ['CA CK', 'C8 C4', 'C6 C3', 'H9 H3'], winner: 3, points: 10 },
  failed: { plays: ['DA DQ', 'DK', 'D3', 'D5'], stood: 'DQ', winner: 1, points: 15 },
  pairThrow: { plays: ['SA SK SK', 'S9 S8 S8', 'SJ S0 S5', 'HA H9 H8'], winner: 0, points: 35 },
  pairThrowRuff: { plays: ['CA CK CK', 'CQ C9 C8', 'CJ C9 C8', 'H9 H8 H8'], winner: 3, points: 20 },
  pairFailed: { plays: ['DA D9 D9', 'DJ DJ', 'DQ D8', 'D0 D5'], stood: 'D9 D9', winner: 1, points: 15 },
  trumpThrow: { plays: ['JK jk', 'H9 H8', 'H0 H5', 'HJ S8'], winner: 0, points: 15 },
  trumpFailed: { plays: ['JK HA', 'S7', 'H8', 'H5'], stood: 'HA', winner: 1, points: 5 },
  triple: { decks: 3, plays: ['S6 S6 S6', 'SA SA SK', 'S9 S9 S9', 'S8 S4 S3'], winner: 2, points: 10 },
} satisfies Record<string, Trick>;

export type TrickName = keyof typeof tricks;
export const TRICKS: Record<TrickName, Trick> = tricks;

export function throwsUnder({ decks, throw_suits }: Rules): TrickName[] {
  if (throw_suits === 'trumps') return ['trumpThrow', 'trumpFailed'];
  return decks > 1 ? ['pairThrow', 'pairThrowRuff', 'pairFailed'] : ['throw', 'throwRuff', 'failed'];
}

/** A hand that faces a lead. Its `play` is either the only legal one, or one that a stricter rule would refuse. */
export interface Duty {
  decks?: number;
  lead: string;
  hand: string;
  play: string;
  forced: boolean;
  holds: (rules: Rules) => boolean;
}

const owesPairs = ({ follow }: Rules) => follow !== 'suit';
const owesTractors = ({ follow }: Rules) => follow === 'tractors' || follow === 'whole_tractors';

const duties = {
  suit: { lead: 'SK', hand: 'HA S7 S8 D9 C0', play: 'S8', forced: true, holds: () => true },
  pair: { lead: 'CA CA', hand: 'H9 C0 C0 C9 C8', play: 'C0 C0', forced: true, holds: owesPairs },
  tractor: { lead: 'DA DA DK DK', hand: 'DJ DJ D0 D0 D8 D8', play: 'DJ DJ D0 D0', forced: true, holds: owesTractors },
  short: {
    lead: 'SA SA SK SK SQ SQ',
    hand: 'SJ SJ S0 S0 S8 S8 S5 S5',
    play: 'SJ SJ S8 S8 S5 S5',
    forced: false,
    holds: ({ follow }) => follow === 'whole_tractors',
  },
  triple: { decks: 3, lead: 'SA SA SA', hand: 'SK SK SK S4 S4 S3', play: 'SK SK SK', forced: true, holds: owesPairs },
  kept: {
    decks: 3,
    lead: 'CA CA',
    hand: 'CK CK CK C6 C3',
    play: 'C6 C3',
    forced: false,
    holds: (rules) => rules.keep_sets,
  },
} satisfies Record<string, Duty>;

export type DutyName = keyof typeof duties;
export const DUTIES: Record<DutyName, Duty> = duties;

/** At a table of five, seat 0 banks, calls the first copy of `called` and leads. */
export const COMING_OUT = { called: 'SA', plays: ['SK', 'S3', 'SA', 'SA', 'S5'], friend: 2, points: 15 };

/** Hands at that table, from level 2 with two decks: the final `bankers`, the attackers' `total`, and the new `levels`. */
export const SIDES: Record<'held' | 'alone' | 'taken', { bankers: Seat[]; total: number; levels: string[] }> = {
  held: { bankers: [0, 2], total: 60, levels: ['3', '2', '3', '2', '2'] },
  alone: { bankers: [0], total: 60, levels: ['4', '2', '2', '2', '2'] },
  taken: { bankers: [0, 2], total: 120, levels: ['2', '3', '2', '3', '3'] },
};

/** What the kitty is multiplied by when the last lead is one trump, and when it is a pair of trumps. */
const MULTIPLIERS: Record<Rules['kitty'], [number, number]> = {
  face: [1, 1],
  double: [2, 2],
  per_card: [2, 4],
  power: [2, 4],
  ruffed: [1, 2],
};

/** The attackers have `points` in tricks, and win the last one. */
export function kittyExample(rules: Rules) {
  const [single, pair] = MULTIPLIERS[rules.kitty];
  return {
    cards: cardsIn('S0 S8 D5 D8 C9 C8 CJ SJ DJ S9 D9 CQ').slice(0, factsOf(rules).kitty),
    points: 25 * rules.decks,
    ...(rules.decks > 1 ? { lastLead: 'HA HA', multiplier: pair } : { lastLead: 'HA', multiplier: single }),
  };
}

/** Sandaha's examples are of a hand that seat 0 banks at this bid, and in which the attackers make this total. */
export const SOLO = { bid: 40, total: 30 };
/** The table of outcomes is for this bid, which no table doubles. */
export const PLAIN_BID = 60;

/** What each seat says in turn. A turn without `points` is a pass. */
export const auctionAt = (seats: number): { seat: Seat; points?: number }[] => [
  { seat: 0, points: 70 },
  ...seatsOf(seats - 2).map((before) => ({ seat: before + 1 })),
  { seat: seats - 1, points: 55 },
  { seat: 0, points: SOLO.bid },
  { seat: seats - 1 },
];

/** What each attacker gains when seat 0 banks at `bid`. */
export function gainOf(rules: Rules, bid: number, total: number): number {
  const gain = OUTCOMES.find(({ outcome }) => outcome === outcomeOf(bid, total))?.gain ?? 0;
  return gain * stakeOf(bid, rules) * (gain < 0 && rules.banker_wins_double ? 2 : 1);
}
