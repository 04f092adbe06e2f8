// The lesson's hand. tests/browser/lesson.spec.ts checks every play and the score with `paizhuo judge`.
import type { Card, HandResult, Play, Rank, Seat } from '../../protocol';
import { PRESETS } from '../generated/rules';
import { orderOf } from '../rules/order';
import { startOf } from '../rules/position';
import { seatsOf } from '../rules/seats';

const cardsIn = (text: string): Card[] => text.split(' ');

export const RULES = PRESETS.classic;

export const LEARNER: Seat = 0;
export const TRUMPS = { trump: 'H', level: '2' } as const;
export const ORDER = orderOf(TRUMPS, RULES);

/** Each seat's cards, in the order in which they are dealt. */
export const HANDS = [
  'SA D7 H4 C0 JK D4 S6 HA C4 D9 H7 H2',
  'S3 SK CA CQ DJ H3 S2 SQ CJ DQ C2 jk',
  'S0 S8 C3 CK D8 HK H8 S7 C7 D5 H5 D2',
  'S4 S5 C5 C6 DK H6 H0 SJ C9 DA H9 HJ',
].map(cardsIn);

export const SEATS = seatsOf(HANDS.length);
export const LEVELS: Rank[] = SEATS.map(() => ORDER.level);
export const START = startOf(
  { hand_no: 1, level: ORDER.level, levels: LEVELS, banker: null, first: LEARNER },
  SEATS.length,
  RULES,
);

export const DECLARED = cardsIn('H2');
export const KITTY = cardsIn('HQ S9 C8 D0 D6 D3');
export const BURIED = cardsIn('D0 D9 D7 D6 D4 D3');

/** Each trick from its lead on. */
export const TRICKS = [
  'SA S3 S0 S4',
  'S6 SK S8 S5',
  'CA C3 C5 C4',
  'CQ CK C6 C0',
  'D8 DK H4 DJ',
  'H2 H3 HK H6',
  'H7 S2 H8 H0',
  'SQ S7 SJ S9',
  'CJ C7 C9 C8',
  'DQ D5 DA HQ',
  'HA C2 H5 H9',
  'jk D2 HJ JK',
].map(cardsIn);

/** The cards that beat all those played before them in their trick, apart from the leads. */
const OVERTAKING = cardsIn('SK CK DK H4 S2 DA HQ C2 JK');

/** The seat that is ahead in one of these tricks. */
export function winnerOf(plays: Play[]): Seat | undefined {
  const overtaking = plays.filter(({ cards }) => cards.some((card) => OVERTAKING.includes(card)));
  return (overtaking.pop() ?? plays[0])?.seat;
}

export const RESULT: HandResult = {
  points: 35,
  kitty: BURIED,
  kitty_points: 10,
  multiplier: 0,
  total: 35,
  held: true,
  rise: 1,
  levels: ['3', '2', '3', '2'],
  next_banker: 2,
  record: '',
};
