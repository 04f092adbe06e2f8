import type { Card, Declaration, GameEvent, HandRecord, HandResult, Play, Seat } from '../../protocol';
import { copiesOf, isInPack, without } from '../rules/cards';
import { orderOf, type Order } from '../rules/order';
import { after, penaltyOf, startOf, type EventOf, type Position } from '../rules/position';
import type { Sides } from '../rules/sides';
import { sizesOf } from '../rules/sizes';
import { isSolo } from '../rules/solo';
import { RecordError } from './record-error';

/** What the replay shows at one step: the whole deal, one seat's move, or the result. */
export interface Frame extends Pick<Position, 'bid' | 'auction'> {
  kind: 'dealt' | 'bid' | 'retook' | 'taken' | 'named' | 'surrendered' | 'buried' | 'called' | 'played' | 'scored';
  /** The index in the record of the last event that it shows. */
  event: number;
  /** Who has just acted. */
  seat: Seat | null;
  /** Naming trumps and each retake change it. */
  order: Order;
  hands: Card[][];
  kitty: Card[];
  /** The trick's number, from 1; 0 before the first lead. */
  trick: number;
  plays: Play[];
  /** What the failed throw of this step cost. */
  penalty: number;
  won: { seat: Seat; points: number } | null;
  /** The points of the seats that aren't with the banker. */
  points: number;
  /** The points in each seat's tricks. */
  captured: number[];
  sides: Sides;
  /** What this step's play did with a called card, if it had one. */
  call: 'found' | 'spent' | null;
}

/** A record, worked out step by step. */
export interface Replay {
  record: HandRecord;
  number: number;
  /** The order in which the hand is played. */
  order: Order;
  banker: Seat | null;
  /** Those of the deal. A retake has a frame of its own. */
  declarations: Declaration[];
  /** The deal as it stood just before each of them, with the `event` of that declaration. */
  beforeDeclaring: Frame[];
  /** Whether the kitty was turned to name trumps. */
  turned: boolean;
  result: HandResult;
  /** What failed throws added to the attackers' points. */
  penalty: number;
  frames: [Frame, ...Frame[]];
}

/** Whether the cards of `event` can be where it says. `drawn` has the cards taken from the pack so far. */
function isPossible(event: GameEvent, position: Position, drawn: Card[]): boolean {
  const { rules, hands, kitty, retaking } = position;
  const sizes = sizesOf(rules, hands.length);
  const inPack = (cards: Card[]) =>
    cards.every((card) => isInPack(card, rules) && copiesOf(card, [...drawn, ...cards]) <= rules.decks);
  const isAmong = (cards: Card[], all: Card[]) => without(cards, all).length === 0;
  switch (event.type) {
    case 'dealt': {
      const { seat, cards = [] } = event;
      return inPack(cards) && (hands[seat]?.length ?? 0) + cards.length <= sizes.hand;
    }
    case 'kitty_taken': {
      const { cards = [] } = event;
      if (kitty) return Boolean(retaking) && isAmong(cards, kitty) && isAmong(kitty, cards);
      return inPack(cards) && cards.length <= sizes.kitty;
    }
    case 'declared':
    case 'buried':
    case 'throw_failed':
    case 'played':
      return isAmong(event.cards ?? [], hands[event.seat] ?? []);
    case 'hand_scored':
      return kitty ? isAmong(event.kitty, drawn) : inPack(event.kitty);
    default:
      return true;
  }
}

/** The part of a frame that the events after its move can still change. */
function stateOf(position: Position) {
  const { rules, points, captured, bid, auction, banker, bankers, calls, result } = position;
  return { order: orderOf(position, rules), points, captured, bid, auction, sides: { banker, bankers, calls, result } };
}

function frameOf(kind: Frame['kind'], event: number, position: Position, changes: Partial<Frame>): Frame {
  const { hands, kitty = [], trick: plays } = position;
  const nothing = { seat: null, trick: 0, penalty: 0, won: null, call: null };
  return { kind, event, hands, kitty, plays, ...nothing, ...stateOf(position), ...changes };
}

/** Each seat's last declaration. All but the final one were overridden. */
const laidOut = (declarations: Declaration[]) =>
  declarations
    .filter(({ seat }, at, all) => !all.slice(at + 1).some((later) => later.seat === seat))
    .map((shown, at, all): Play => (at === all.length - 1 ? shown : { ...shown, cards: [], attempted: shown.cards }));

/** Throws a `RecordError` if the events can't be followed. It doesn't judge whether the plays were legal. */
export function replayOf(record: HandRecord): Replay {
  const { events, rules, names } = record;
  const types = events.map(({ type }) => type);
  const end = types.indexOf('hand_scored');
  if (end < 0) throw new RecordError('unfinished');
  // A redeal starts the hand again.
  const start = types.lastIndexOf('hand_started', end);
  if (start < 0) throw new RecordError('field', 'hand_started');
  const result = events[end] as HandResult;

  const frames: Frame[] = [];
  const declarations: Declaration[] = [];
  const beforeDeclaring: Frame[] = [];
  const drawn: Card[] = [];
  let position = startOf(events[start] as EventOf<'hand_started'>, names.length, rules);
  let dealt = position;
  let trick = 0;
  for (const [at, event] of events.entries()) {
    if (at < start || at > end) continue;
    if (!isPossible(event, position, drawn)) throw new RecordError('cards', `events[${at}]`);
    const before = position;
    position = after(before, event);
    const show = (kind: Frame['kind'], seat: Seat, changes?: Partial<Frame>) =>
      frames.push(frameOf(kind, at, position, { seat, ...changes }));

    if (event.type === 'dealt' || (event.type === 'kitty_taken' && !before.kitty)) drawn.push(...(event.cards ?? []));
    if (event.type === 'declared') {
      const shown = { seat: event.seat, cards: event.cards };
      if (before.retaking) show('retook', event.seat, { plays: [shown] });
      else {
        beforeDeclaring.push(frameOf('dealt', at, before, { plays: laidOut(declarations) }));
        declarations.push(shown);
      }
    }
    if (event.type === 'kitty_taken') show('taken', event.seat);
    if (event.type === 'trump_set' && isSolo(rules)) show('named', event.banker);
    if (event.type === 'bid' || event.type === 'surrendered' || event.type === 'buried' || event.type === 'called')
      show(event.type, event.seat);
    if (event.type === 'played') {
      const { seat } = event;
      if (before.trick.some((play) => play.seat === seat)) throw new RecordError('field', `events[${at}].seat`);
      if (before.trick.length === 0) trick += 1;
      show('played', seat, { trick, penalty: before.failedThrow?.penalty ?? 0 });
    }
    // What follows from a move, such as a trick's winner, is shown with that move.
    const last = frames[frames.length - 1];
    const amend = (changes: Partial<Frame>) => last && Object.assign(last, stateOf(position), changes);
    if (event.type === 'bid_won' || event.type === 'trump_set') amend({});
    if (event.type === 'call_played') amend({ call: 'spent' });
    if (event.type === 'friend_found') amend({ call: 'found' });
    if (event.type === 'trick_won') amend({ won: { seat: event.seat, points: event.points } });
    if (!last) dealt = position;
  }

  const kitty = frames.find(({ kind }) => kind === 'taken')?.kitty ?? result.kitty;
  for (const frame of frames) if (frame.kind === 'bid') frame.kitty = kitty;
  const scored = frameOf('scored', end, position, { trick, plays: [], points: result.total });
  return {
    record,
    number: position.hand_no,
    order: orderOf(position, rules),
    banker: position.banker,
    declarations,
    beforeDeclaring,
    turned: Boolean(position.turned),
    result,
    penalty: penaltyOf(position),
    frames: [frameOf('dealt', start, dealt, { kitty, plays: laidOut(declarations) }), ...frames, scored],
  };
}

/** A choice, as the player faced it. */
interface Decision {
  /** An `opening` is a declaration, a bid, the naming of trumps or a call. */
  kind: 'opening' | 'bury' | 'lead' | 'follow';
  /** The step at which it is shown. */
  step: number;
  frame: Frame;
}

/**
 * The decision that an event records. It is shown at the step before it, except for a lead: that step has the
 * previous trick on the table, so a lead is shown at its own, with the cards still in the hand. A declaration of the
 * deal is shown with the cards dealt by then.
 */
export function decisionAt({ frames, beforeDeclaring, record }: Replay, event: number): Decision {
  const dealing = beforeDeclaring.find((frame) => frame.event === event);
  if (dealing) return { kind: 'opening', step: 0, frame: dealing };
  const step = Math.max(
    1,
    frames.findIndex((frame) => frame.event >= event),
  );
  const before = frames[step - 1] ?? frames[0];
  const made = frames[step] ?? before;
  const type = record.events[event]?.type;
  if (type !== 'played' && type !== 'throw_failed')
    return { kind: type === 'buried' ? 'bury' : 'opening', step: step - 1, frame: before };
  if (made.plays.length !== 1) return { kind: 'follow', step: step - 1, frame: before };
  return { kind: 'lead', step, frame: { ...before, kind: 'played', trick: made.trick, plays: [], won: null } };
}

/** The event before which a tryout from `step` begins. There is none once the hand is decided. */
export function eventAfter({ frames }: Replay, step: number): number | undefined {
  const [frame, next] = frames.slice(step);
  if (!frame || !next || next.kind === 'scored') return undefined;
  // The first frame shows the whole deal, though its event is the hand's start.
  return step === 0 ? next.event : frame.event + 1;
}

/** The nearest step in a direction at which a trick is complete, or which lies outside the play. */
export function trickFrom({ frames }: Replay, step: number, direction: 1 | -1): number {
  let to = step + direction;
  while (frames[to]?.kind === 'played' && !frames[to]?.won) to += direction;
  return frames[to] ? to : step;
}
