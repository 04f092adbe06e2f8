import { groupOf, orderOf, type Group, type Order } from './cards';
import { stepOf } from './parts';
import type { Card, GameEvent, Play, Seat, View } from '../../protocol';
import { teamOf } from './seats';
import { LEARNER, LEVELS, ORDER, SEATS } from '../lesson/deal';

export const START: View = {
  phase: 'dealing',
  seat: LEARNER,
  hand_no: 1,
  level: ORDER.level,
  trump: null,
  banker: null,
  bankers: [],
  levels: LEVELS,
  hand: [],
  counts: SEATS.map(() => 0),
  points: 0,
  to_act: null,
  trick: [],
  fouls: SEATS.map(() => 0),
};

export const nextSeat = (seat: Seat): Seat => (seat + 1) % SEATS.length;

/** Who is ahead in a trick of single cards. */
export function winnerOf(plays: Play[]): Seat {
  const cardOf = ({ cards: [card = ''] }: Play) => card;
  const beats = (card: Card, best: Card) =>
    groupOf(card, ORDER) === groupOf(best, ORDER)
      ? stepOf(card, ORDER) > stepOf(best, ORDER)
      : groupOf(card, ORDER) === 'trumps';
  return plays.reduce((best, play) => (beats(cardOf(play), cardOf(best)) ? play : best)).seat;
}

/** As the server sorts a hand: trumps, then suits of alternating colour, each from the top. */
function sorted(cards: Card[], order: Order): Card[] {
  const groups: Group[] = order.trump === 'H' ? ['trumps', 'S', 'D', 'C'] : ['trumps', 'S', 'H', 'C', 'D'];
  const placeOf = (card: Card) => groups.indexOf(groupOf(card, order));
  return [...cards].sort((a, b) => placeOf(a) - placeOf(b) || stepOf(b, order) - stepOf(a, order));
}

function holding(view: View, { seat, cards = [] }: { seat: Seat; cards?: Card[] }, change: 'gains' | 'loses'): View {
  const gains = change === 'gains';
  const counts = view.counts.map((count, each) => (each === seat ? count + (gains ? 1 : -1) * cards.length : count));
  if (seat !== LEARNER) return { ...view, counts };
  const hand = gains ? [...view.hand, ...cards] : view.hand.filter((card) => !cards.includes(card));
  return { ...view, counts, hand: sorted(hand, orderOf(view)) };
}

/** What the learner sees after an event of the script. */
export function after(view: View, event: GameEvent): View {
  switch (event.type) {
    case 'dealt':
      return holding(view, event, 'gains');
    case 'declared':
      return { ...view, declaration: { seat: event.seat, cards: event.cards } };
    case 'trump_set': {
      const bankers = SEATS.filter((seat) => teamOf(seat) === teamOf(event.banker));
      return { ...view, trump: event.trump, banker: event.banker, bankers, hand: sorted(view.hand, event) };
    }
    case 'kitty_taken':
      return { ...holding(view, event, 'gains'), phase: 'burying', to_act: event.seat, kitty: event.cards };
    case 'buried':
      return { ...holding(view, event, 'loses'), phase: 'playing', kitty: event.cards };
    case 'played': {
      const trick = [...view.trick, { seat: event.seat, cards: event.cards }];
      return { ...holding(view, event, 'loses'), trick, winning: winnerOf(trick), to_act: nextSeat(event.seat) };
    }
    case 'trick_won':
      return {
        ...view,
        trick: [],
        winning: undefined,
        last_trick: { plays: view.trick, winner: event.seat, points: event.points },
        points: view.points + (view.bankers.includes(event.seat) ? 0 : event.points),
        to_act: event.seat,
      };
    case 'hand_scored':
      return { ...view, phase: 'scored', to_act: null, levels: event.levels, result: event };
    default:
      return view;
  }
}
