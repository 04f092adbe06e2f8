import type { Card, GameEvent, Rules, Seat, View } from '../../protocol';
import { sameCall } from './calls';
import { without } from './cards';
import { orderOf, sorted } from './order';
import { membersOf, seatsOf, teamOf } from './seats';
import { findsFriends } from './sides';

export type EventOf<Type> = Extract<GameEvent, { type: Type }>;

/** A hand in progress with every card known, as a replay and the lesson have it. A live table gets its `View` whole. */
export interface Position extends Omit<View, 'seat' | 'hand' | 'counts' | 'fouls'> {
  hands: Card[][];
  /** Whether the banker starts alone, and calls friends. */
  friends: boolean;
  /** What each seat's failed throws have cost. */
  penalties: number[];
  /** The throw that has just failed. The next event plays what is left of it. */
  failedThrow?: EventOf<'throw_failed'>;
}

function bankersOf(banker: Seat | null, { friends, hands }: Pick<Position, 'friends' | 'hands'>): Seat[] {
  if (banker === null) return [];
  return friends ? [banker] : membersOf(teamOf(banker), hands.length);
}

const added = (amounts: number[], to: Seat, more: number) =>
  amounts.map((amount, seat) => (seat === to ? amount + more : amount));

/** What failed throws have added to the attackers' points. */
export const penaltyOf = ({ penalties, bankers }: Pick<Position, 'penalties' | 'bankers'>) =>
  penalties.reduce((sum, penalty, seat) => sum + (bankers.includes(seat) ? penalty : -penalty), 0);

/** Points are kept by seat, so a new friend's leave the attackers' total. */
function recounted(position: Position): Position {
  const theirs = position.captured.filter((_, seat) => !position.bankers.includes(seat));
  return { ...position, points: theirs.reduce((sum, points) => sum + points, penaltyOf(position)) };
}

/** The position before the first card is dealt. */
export function startOf(
  { hand_no, level, levels, banker = null }: Pick<Position, 'hand_no' | 'level' | 'levels' | 'banker'>,
  seats: number,
  rules: Pick<Rules, 'teams'>,
): Position {
  const hands = seatsOf(seats).map(() => []);
  const friends = findsFriends(rules);
  const bankers = bankersOf(banker, { friends, hands });
  const zeros = hands.map(() => 0);
  const empty = { trump: null, points: 0, captured: zeros, penalties: zeros, to_act: null, trick: [] };
  return { phase: 'dealing', hand_no, level, levels, banker, bankers, hands, friends, ...empty };
}

/** The position after an event, as the engine's `Table::apply` has it. It doesn't check that the event is legal. */
export function after(position: Position, event: GameEvent): Position {
  const { hands, bankers, calls, captured, penalties, trick } = position;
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
      return { ...position, trump, level, banker, turned, bankers: bankersOf(banker, position) };
    }
    case 'kitty_taken': {
      const { seat, cards } = event;
      return { ...position, phase: 'burying', hands: give(seat, cards), kitty: cards, to_act: seat };
    }
    case 'buried': {
      const phase = position.friends ? 'calling' : 'playing';
      return { ...position, phase, hands: take(event.seat, event.cards), kitty: event.cards };
    }
    case 'called':
      return { ...position, phase: 'playing', calls: event.calls };
    case 'call_played':
      return { ...position, calls: calls?.map((call) => (sameCall(call, event) ? { ...call, by: event.seat } : call)) };
    case 'friend_found':
      return recounted({ ...position, bankers: [...bankers, event.seat].sort() });
    case 'throw_failed':
      return recounted({ ...position, failedThrow: event, penalties: added(penalties, event.seat, event.penalty) });
    case 'played': {
      const { seat, cards } = event;
      const { failedThrow, ...rest } = position;
      const order = orderOf(position);
      const attempted = failedThrow && sorted(failedThrow.cards, order);
      const play = { seat, cards: sorted(cards, order), attempted };
      return { ...rest, hands: take(seat, cards), trick: [...trick, play], to_act: (seat + 1) % hands.length };
    }
    case 'trick_won': {
      const { seat, points } = event;
      const last_trick = { plays: trick, winner: seat, points };
      return recounted({ ...position, trick: [], last_trick, captured: added(captured, seat, points), to_act: seat });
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
