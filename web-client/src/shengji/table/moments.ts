// The plays that get a picture and a sound of their own.
import type { LastTrick, Play, RoomInfo, Rules, Seat, TableEvent, View } from '../../protocol';
import type { Moment } from '../board/moment';
import { groupOf, orderOf } from '../rules/order';
import { partsOf } from '../rules/parts';
import { scoringOf } from '../rules/scoring';
import { sidesKnown } from '../rules/sides';

function ofWinning({ winner, points }: LastTrick, view: View, rules: Rules): Moment | undefined {
  if (view.bankers.includes(winner) || !sidesKnown(view, rules)) return undefined;
  if (view.result?.multiplier) return 'kitty';
  const needed = view.bid?.points ?? scoringOf(rules).threshold;
  return view.points >= needed && view.points - points < needed ? 'threshold' : undefined;
}

/** What is special about `play`, in the trick that has just `finished`, or else in the one in progress. */
export function momentOf(play: Play, finished: LastTrick | null, view: View, rules: Rules): Moment | undefined {
  const order = orderOf(view, rules);
  const [lead] = finished?.plays ?? view.trick;
  const isWinning = play.seat === (finished?.winner ?? view.winning);
  const won = finished && isWinning ? ofWinning(finished, view, rules) : undefined;
  if (won || !lead || play.attempted) return won;
  if (play.seat === lead.seat) {
    if (partsOf(play.cards, order).length > 1) return 'throw';
    return new Set(play.cards).size > 1 ? 'tractor' : undefined;
  }
  const isTrumps = ({ cards }: Play) => cards.every((card) => groupOf(card, order) === 'trumps');
  return isWinning && isTrumps(play) && !isTrumps(lead) ? 'ruff' : undefined;
}

/** Where only points count, no total is enough. */
export const countingIn = ({ duplicate }: RoomInfo, moment: Moment | undefined) =>
  duplicate && moment === 'threshold' ? undefined : moment;

/** The moment that an update's last play brings. */
export function newMoment(events: TableEvent[], view: View, rules: Rules): Moment | undefined {
  const seat = events.flatMap((event): Seat[] => (event.type === 'played' ? [event.seat] : [])).pop();
  if (seat === undefined) return undefined;
  const finished = view.trick.length ? null : (view.last_trick ?? null);
  const play = (finished?.plays ?? view.trick).find((each) => each.seat === seat);
  return (finished && ofWinning(finished, view, rules)) ?? (play && momentOf(play, finished, view, rules));
}
