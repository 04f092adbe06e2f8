import type { Card, GameEvent, Seat, View } from '../../protocol';
import { without } from './cards';
import { orderOf, sorted } from './order';
import { membersOf, seatsOf, teamOf } from './seats';

export type EventOf<Type> = Extract<GameEvent, { type: Type }>;

/** A hand in progress with every card known, as a replay and the lesson have it. A live table gets its `View` whole. */
export interface Position extends Omit<View, 'seat' | 'hand' | 'counts' | 'fouls'> {
  hands: Card[][];
  /** The throw that has just failed. The next event plays what is left of it. */
  failedThrow?: EventOf<'throw_failed'>;
}

const bankersOf = (banker: Seat | null, seats: number) => (banker === null ? [] : membersOf(teamOf(banker), seats));

/** The position before the first card is dealt. */
export function startOf(
  { hand_no, level, levels, banker = null }: Pick<Position, 'hand_no' | 'level' | 'levels' | 'banker'>,
  seats: number,
): Position {
  const hands = seatsOf(seats).map(() => []);
  const bankers = bankersOf(banker, seats);
  const empty = { trump: null, points: 0, to_act: null, trick: [] };
  return { phase: 'dealing', hand_no, level, levels, banker, bankers, hands, ...empty };
}

/** The position after an event, as the engine's `Table::apply` has it. It doesn't check that the event is legal. */
export function after(position: Position, event: GameEvent): Position {
  const { hands, bankers, points, trick } = position;
  const give = (to: Seat, cards: Card[] = []) => hands.map((hand, seat) => (seat === to ? [...hand, ...cards] : hand));
  const take = (from: Seat, cards: Card[] = []) =>
    hands.map((hand, seat) => (seat === from ? without(hand, cards) : hand));

  switch (event.type) {
    case 'dealt':
      return { ...position, hands: give(event.seat, event.cards) };
    case 'declared':
      return { ...position, declaration: { seat: event.seat, cards: event.cards } };
    case 'trump_set': {
      const { trump, level, banker, turned } = event;
      return { ...position, trump, level, banker, turned, bankers: bankersOf(banker, hands.length) };
    }
    case 'kitty_taken': {
      const { seat, cards } = event;
      return { ...position, phase: 'burying', hands: give(seat, cards), kitty: cards, to_act: seat };
    }
    case 'buried':
      return { ...position, phase: 'playing', hands: take(event.seat, event.cards), kitty: event.cards };
    case 'throw_failed': {
      const gained = bankers.includes(event.seat) ? event.penalty : -event.penalty;
      return { ...position, failedThrow: event, points: points + gained };
    }
    case 'played': {
      const { seat, cards } = event;
      const { failedThrow, ...rest } = position;
      const order = orderOf(position);
      const attempted = failedThrow && sorted(failedThrow.cards, order);
      const play = { seat, cards: sorted(cards, order), attempted };
      return { ...rest, hands: take(seat, cards), trick: [...trick, play], to_act: (seat + 1) % hands.length };
    }
    case 'trick_won': {
      const last_trick = { plays: trick, winner: event.seat, points: event.points };
      const gained = bankers.includes(event.seat) ? 0 : event.points;
      return { ...position, trick: [], last_trick, points: points + gained, to_act: event.seat };
    }
    case 'hand_scored':
      return { ...position, phase: 'scored', to_act: null, levels: event.levels, result: event };
    default:
      return position;
  }
}

/** What `seat` sees of a position. It doesn't say who is winning the trick, and counts no fouls. */
export function viewOf({ hands, kitty, ...position }: Position, seat: Seat): View {
  const order = orderOf(position);
  return {
    ...position,
    seat,
    hand: sorted(hands[seat] ?? [], order),
    counts: hands.map(({ length }) => length),
    fouls: hands.map(() => 0),
    kitty: kitty && seat === position.banker ? sorted(kitty, order) : undefined,
  };
}
