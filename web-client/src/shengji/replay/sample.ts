import type { GameEvent, HandRecord, HandResult, Rules } from '../../protocol';

const cards = (text: string) => text.split(' ');
const played = (seat: number, text: string): GameEvent => ({ type: 'played', seat, cards: cards(text) });

export const RESULT: HandResult = {
  points: 20,
  kitty: cards('D3 D5'),
  kitty_points: 5,
  multiplier: 2,
  total: 30,
  held: true,
  rise: 1,
  levels: ['3', '2', '3', '2'],
  next_banker: 2,
  record: '0123456789abcdef',
};

/** A hand of two tricks for tests, with a failed throw. It is well formed, but no judge would pass it. */
export const EVENTS: GameEvent[] = [
  { type: 'hand_started', hand_no: 1, level: '2', levels: ['2', '2', '2', '2'], banker: null, first: 0, redeals: 0 },
  ...['H2 D3', 'SK H3', 'S5 C3', 'S3 C4'].map((text, seat): GameEvent => ({ type: 'dealt', seat, cards: cards(text) })),
  { type: 'declared', seat: 0, cards: ['H2'] },
  { type: 'trump_set', trump: 'H', level: '2', banker: 0 },
  { type: 'kitty_taken', seat: 0, cards: cards('SA D5') },
  { type: 'buried', seat: 0, cards: cards('D3 D5') },
  { type: 'throw_failed', seat: 0, cards: cards('H2 SA'), penalty: 10 },
  ...['SA', 'SK', 'S5', 'S3'].map((text, seat) => played(seat, text)),
  { type: 'trick_won', seat: 0, points: 15 },
  ...['H2', 'H3', 'C3', 'C4'].map((text, seat) => played(seat, text)),
  { type: 'trick_won', seat: 1, points: 10 },
  { type: 'hand_scored', ...RESULT },
];

export function sample(events = EVENTS): HandRecord {
  const rules = { decks: 1, kitty: 'double', scoring: 'steps' } as Rules;
  return { format: 1, game: 'forty', rules, names: ['梅', 'a "}" {', 'c\\', 'd'], events };
}
