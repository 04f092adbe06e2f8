import type { Game, Rank } from '../../protocol';

/** The attackers' totals from `from` up to the next band, and what they lead to. */
export interface Band {
  from: number;
  held: boolean;
  rise: number;
}

/** A game as it is played without house rules. */
export interface Facts {
  decks: number;
  hand: number;
  kitty: number;
  throws: boolean;
  /** The attackers' points that take the bank. */
  target: number;
  bands: Band[];
  /** How many more points, past the last band, are worth another level. */
  stride?: number;
  /** A last trick's lead, and what it multiplies the kitty by. */
  lastLead: string;
  multiplier: number;
  lastLevel: Rank;
}

const steps = (stride: number): Pick<Facts, 'target' | 'stride' | 'bands'> => ({
  target: 2 * stride,
  stride,
  bands: [
    { from: 0, held: true, rise: 3 },
    { from: 5, held: true, rise: 2 },
    { from: stride, held: true, rise: 1 },
    ...[0, 1, 2].map((rise) => ({ from: (2 + rise) * stride, held: false, rise })),
  ],
});

const FLAT: Band[] = [
  { from: 0, held: true, rise: 1 },
  { from: 40, held: false, rise: 0 },
];

const ONE_DECK = { decks: 1, hand: 12, kitty: 6, lastLead: 'HA' };
const TWO_DECKS = { decks: 2, hand: 25, kitty: 8, lastLead: 'HA HA' };

export const FACTS: Record<Game, Facts> = {
  classic: { ...ONE_DECK, throws: false, target: 40, bands: FLAT, multiplier: 1, lastLevel: 'K' },
  forty: { ...ONE_DECK, throws: true, ...steps(20), multiplier: 2, lastLevel: 'A' },
  tractor: { ...TWO_DECKS, throws: true, ...steps(40), multiplier: 4, lastLevel: 'A' },
};

/** The highest total of a band, if it has one. */
export function topOf({ bands, stride }: Facts, band: Band): number | undefined {
  const next = bands[bands.indexOf(band) + 1]?.from ?? (stride && band.from + stride);
  return next && next - 5;
}
