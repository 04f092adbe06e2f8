import type { Rank } from '../../protocol';
import type { Suit } from '../rules/cards';

/** Filled, in a box of 100 × 100. */
export const SUIT_SHAPES: Record<Suit, string> = {
  S: 'M50 1C39 22 5 38 5 61c0 22 28 28 41 10-1 13-5 21-13 28h34c-8-7-12-15-13-28 13 18 41 12 41-10C95 38 61 22 50 1z',
  H: 'M50 97C39 75 3 56 3 30 3 2 41-5 50 24 59-5 97 2 97 30c0 26-36 45-47 67z',
  C: 'M46 67a22.5 22.5 0 1 1-12-26 22.5 22.5 0 1 1 32 0 22.5 22.5 0 1 1-12 26c1 16 5 25 13 32H33c8-7 12-16 13-32z',
  D: 'M50 0Q67 28 91 50 67 72 50 100 33 72 9 50 33 28 50 0z',
};

/** Stroked, in a box of 22 × 32. They are drawn so that an index is as wide and as bold on every system. */
export const RANK_STROKES: Record<Rank, string> = {
  '2': 'M2 8.5C2-2 20-2 20 9c0 8-14 12-18 22h19',
  '3': 'M3 1h16l-9 12c13-1 14 18.5 1 18.5-4.5 0-8-2-9.5-5.5',
  '4': 'M16 31V1L1 22h21',
  '5': 'M19 1H5L3.5 14.5c6.5-5 17-2.5 17 7C20.5 33 6 34 2 27',
  '6': 'M15 1C7 5 1.5 13 1.5 22a9.5 9.5 0 0 0 19 0A9.5 9.5 0 0 0 2 19',
  '7': 'M1.5 1h19L8 31',
  '8': 'M11 14.5a7.5 7 0 0 0 0-14 7.5 7 0 0 0 0 14 9.5 8.5 0 0 0 0 17 9.5 8.5 0 0 0 0-17',
  '9': 'M7 31c8-4 13.5-12 13.5-21a9.5 9.5 0 0 0-19 0A9.5 9.5 0 0 0 20 13',
  '0': 'M-1 1v30M9 9.5v13a7.5 9 0 0 0 15 0v-13a7.5 9 0 0 0-15 0',
  J: 'M10 1h8v22c0 11-15 11-15 1',
  Q: 'M1 12.5v7a10 12 0 0 0 20 0v-7a10 12 0 0 0-20 0M12 23l10 9',
  K: 'M3 1v30M20 1 3 20m6.5-6.5L21 31',
  A: 'M1 31 11 1l10 30M4.5 22h13',
};

/** The letters of JOKER, one below another, stroked in a box of 12 × 66. */
export const JOKER_STROKES =
  'M10 0v6.5c0 4.5-8 4.5-8 .5M.5 19a5.5 5 0 0 0 11 0 5.5 5 0 0 0-11 0M2 28v10m8-10-8 6m3-2 6 6M10 42.5H2v9.5h8M2 47.2h7M2 66.5v-10h5c5 0 5 5.5 0 5.5H2m4 0 5 4.5';

/** Filled, about the origin, with a radius of 7. */
export const STAR = 'M0-7 2-2.6 6.7-2.2 3.2 1 4.1 5.7 0 3.4-4.1 5.7-3.2 1-6.7-2.2-2-2.6z';
