import type { Card, GameEvent, Rules, Seat, View } from '../../protocol';
import { sameCall } from './calls';
import { without } from './cards';
import { orderOf, sorted } from './order';
import { membersOf, seatsOf, teamOf } from './seats';
import { findsFriends, hasTeams } from './sides';
import { sizesOf } from './sizes';
import { isSolo } from './solo';

export type EventOf<Type> = Extract<GameEvent, { type: Type }>;

/** A hand in progress with every card known, as a replay and the lesson have it. A live table gets its `View` whole. */
export interface Position extends Omit<View, 'seat' | 'hand' | 'counts' | 'fouls'> {
  rules: Rules;
  hands: Card[][];
  /** The seat that was dealt first. It also speaks first in an auction. */
  first: Seat;
  /** The seat that took the kitty last. */
  kittyTaker?: Seat;
  /** What each seat's failed throws have cost. */
  penalties: number[];
  /** The throw that has just failed. The next event plays what is left of it. */
  failedThrow?: EventOf<'throw_failed'>;
}

function bankersOf(banker: Seat | null, { rules, hands }: Pick<Position, 'rules' | 'hands'>): Seat[] {
  if (banker === null) return [];
  return hasTeams(rules) ? membersOf(teamOf(banker), hands.length) : [banker];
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

/** The first seat after `seat` that hasn't passed in the auction. */
function nextSpeaker(seat: Seat, { hands, auction = [] }: Position): Seat {
  const later = hands.map((_, turns) => (seat + 1 + turns) % hands.length);
  return later.find((next) => !auction.some((said) => said.seat === next && said.points === undefined)) ?? seat;
}

/** After `seat` has buried or passed, the next seat may retake the kitty, until the round is back at the one that buried. */
function afterBurying(seat: Seat, position: Position): Position {
  const { rules, hands, declaration, kittyTaker, banker } = position;
  const next = (seat + 1) % hands.length;
  if (rules.retake && declaration && next !== kittyTaker) return { ...position, retaking: true, to_act: next };
  return { ...position, phase: findsFriends(rules) ? 'calling' : 'playing', retaking: undefined, to_act: banker };
}

/** The position before the first card is dealt. */
export function startOf(
  { hand_no, level, levels, scores, first, banker = null }: Omit<EventOf<'hand_started'>, 'type' | 'redeals'>,
  seats: number,
  rules: Rules,
): Position {
  const hands = seatsOf(seats).map(() => []);
  const bankers = bankersOf(banker, { rules, hands });
  const zeros = hands.map(() => 0);
  const empty = { trump: null, points: 0, captured: zeros, penalties: zeros, to_act: null, trick: [] };
  return { phase: 'dealing', hand_no, level, levels, scores, first, banker, bankers, hands, rules, ...empty };
}

/** The position after an event, as the engine's `Table::apply` has it. It doesn't check that the event is legal. */
export function after(position: Position, event: GameEvent): Position {
  const { rules, hands, bankers, calls, captured, penalties, trick } = position;
  const give = (to: Seat, cards: Card[] = []) => hands.map((hand, seat) => (seat === to ? [...hand, ...cards] : hand));
  const take = (from: Seat, cards: Card[] = []) =>
    hands.map((hand, seat) => (seat === from ? without(hand, cards) : hand));

  switch (event.type) {
    case 'dealt': {
      const dealt = { ...position, hands: give(event.seat, event.cards) };
      const opens = isSolo(rules) && dealt.hands.every(({ length }) => length === sizesOf(rules, hands.length).hand);
      return opens ? { ...dealt, phase: 'bidding', to_act: position.first } : dealt;
    }
    case 'bid': {
      const { seat, points } = event;
      const auction = [...(position.auction ?? []), { seat, points }];
      const bid = points === undefined ? position.bid : { seat, points };
      return { ...position, auction, bid, to_act: nextSpeaker(seat, position) };
    }
    case 'bid_won': {
      const { seat, points } = event;
      return { ...position, bid: { seat, points }, banker: seat, bankers: [seat] };
    }
    case 'declared':
      return { ...position, declaration: { seat: event.seat, cards: event.cards } };
    case 'trump_set': {
      const { trump, level, banker, turned } = event;
      const bankers = bankersOf(banker, position);
      const phase = position.phase === 'naming' ? 'burying' : position.phase;
      return { ...position, phase, auction: undefined, trump, level, banker, turned, bankers };
    }
    case 'kitty_taken': {
      const { seat, cards } = event;
      const taken = { hands: give(seat, cards), kitty: cards, kittyTaker: seat, retaking: undefined, to_act: seat };
      return { ...position, ...taken, phase: isSolo(rules) ? 'naming' : 'burying' };
    }
    case 'buried':
      return afterBurying(event.seat, { ...position, hands: take(event.seat, event.cards), kitty: event.cards });
    case 'passed':
      return afterBurying(event.seat, position);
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
      const order = orderOf(position, rules);
      const attempted = failedThrow && sorted(failedThrow.cards, order);
      const play = { seat, cards: sorted(cards, order), attempted };
      return { ...rest, hands: take(seat, cards), trick: [...trick, play], to_act: (seat + 1) % hands.length };
    }
    case 'trick_won': {
      const { seat, points } = event;
      const last_trick = { plays: trick, winner: seat, points };
      return recounted({ ...position, trick: [], last_trick, captured: added(captured, seat, points), to_act: seat });
    }
    case 'hand_scored': {
      const { levels, scores } = event;
      return {
        ...position,
        phase: 'scored',
        auction: undefined,
        retaking: undefined,
        to_act: null,
        levels,
        scores,
        result: event,
      };
    }
    default:
      return position;
  }
}

/** What `seat` sees of a position. It doesn't say who is winning the trick, and counts no fouls. */
export function viewOf({ hands, kitty, ...position }: Position, seat: Seat): View {
  const order = orderOf(position, position.rules);
  return {
    ...position,
    seat,
    hand: sorted(hands[seat] ?? [], order),
    counts: hands.map(({ length }) => length),
    fouls: hands.map(() => 0),
    kitty: kitty && seat === position.kittyTaker ? sorted(kitty, order) : undefined,
  };
}
