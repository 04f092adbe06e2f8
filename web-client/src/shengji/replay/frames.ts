import { suitOf, type Order } from '../rules/cards';
import type { Card, Declaration, GameEvent, HandRecord, HandResult, Play, Seat } from '../../protocol';
import { teamOf } from '../rules/seats';
import { handSize, kittySize } from '../rules/scoring';
import { Flaw } from './record-error';

/** The table after one step of a hand. */
export interface Position {
  kind: 'dealt' | 'taken' | 'buried' | 'played' | 'scored';
  /** The place in the record of the last event that it shows. */
  event: number;
  /** Who has just acted. */
  seat: Seat | null;
  hands: Card[][];
  kitty: Card[];
  /** The trick's number, from 1; 0 before the first lead. */
  trick: number;
  plays: Play[];
  /** What the failed throw of this step cost. */
  penalty: number;
  won: { seat: Seat; points: number } | null;
  /** The attackers' points. */
  points: number;
}

/** A record, worked out step by step. */
export interface Replay {
  record: HandRecord;
  number: number;
  order: Order;
  banker: Seat | null;
  declarations: Declaration[];
  /** Whether the kitty was turned to name trumps. */
  turned: boolean;
  result: HandResult;
  /** What failed throws added to the attackers' points. */
  penalty: number;
  positions: [Position, ...Position[]];
}

type Event<Type> = Extract<GameEvent, { type: Type }>;

const impossible = (event: number) => new Flaw('cards', `events[${event}]`);

function without(hand: Card[], cards: Card[], event: number): Card[] {
  const left = [...hand];
  for (const card of cards) {
    if (!left.includes(card)) throw impossible(event);
    left.splice(left.indexOf(card), 1);
  }
  return left;
}

/** Everything up to the taking of the kitty, which makes one step. A forfeit may cut it short. */
function dealOf(record: HandRecord, start: number, end: number, result: HandResult): Replay {
  const { events, rules } = record;
  const started = events[start] as Event<'hand_started'>;
  const hands: Card[][] = [[], [], [], []];
  const declarations: Declaration[] = [];
  const seen: Card[] = [];
  const draw = (cards: Card[], at: number) => {
    seen.push(...cards);
    if (cards.some((card) => seen.filter((other) => other === card).length > rules.decks)) throw impossible(at);
  };
  let settled: Event<'trump_set'> | undefined;
  let kitty: Card[] | undefined;
  for (const [at, event] of events.entries()) {
    if (at < start || at >= end) continue;
    if (event.type === 'dealt') {
      draw(event.cards ?? [], at);
      if ((hands[event.seat]?.push(...(event.cards ?? [])) ?? 0) > handSize(rules)) throw impossible(at);
    } else if (event.type === 'declared') {
      without(hands[event.seat] ?? [], event.cards, at);
      declarations.push({ seat: event.seat, cards: event.cards });
    } else if (event.type === 'trump_set') settled = event;
    else if (event.type === 'kitty_taken') {
      if (kitty || (event.cards ?? []).length > kittySize(rules)) throw impossible(at);
      draw((kitty = event.cards ?? []), at);
    }
  }
  if (kitty) without([...seen], result.kitty, end);
  else draw(result.kitty, end);
  const shown = declarations[declarations.length - 1]?.cards[0];
  const untouched = { seat: null, trick: 0, plays: [], penalty: 0, won: null, points: 0 };
  return {
    record,
    number: started.hand_no,
    order: { level: (settled ?? started).level, trump: settled?.trump ?? (shown ? (suitOf(shown) ?? 'none') : null) },
    banker: settled?.banker ?? started.banker ?? null,
    declarations,
    turned: Boolean(settled?.turned),
    result,
    penalty: 0,
    positions: [{ kind: 'dealt', event: start, hands, kitty: kitty ?? result.kitty, ...untouched }],
  };
}

/** Throws a `Flaw` if the events can't be followed. It doesn't judge whether the plays were legal. */
export function replayOf(record: HandRecord): Replay {
  const types = record.events.map(({ type }) => type);
  const end = types.indexOf('hand_scored');
  if (end < 0) throw new Flaw('unfinished');
  // A redeal starts the hand again.
  const start = types.lastIndexOf('hand_started', end);
  if (start < 0) throw new Flaw('field', 'hand_started');
  const replay = dealOf(record, start, end, record.events[end] as HandResult);
  const { positions, banker, result } = replay;
  const attacks = (seat: Seat) => banker !== null && teamOf(seat) !== teamOf(banker);

  let now = positions[0];
  let failed: Event<'throw_failed'> | null = null;
  const step = (changes: Partial<Position>) => positions.push((now = { ...now, penalty: 0, won: null, ...changes }));
  const handOf = (seat: Seat) => now.hands[seat] ?? [];
  const holding = (seat: Seat, cards: Card[]) => now.hands.map((hand, other) => (other === seat ? cards : hand));

  for (const [at, event] of record.events.entries()) {
    if (at < start || at >= end) continue;
    if (event.type === 'kitty_taken') {
      const { seat } = event;
      step({ kind: 'taken', event: at, seat, hands: holding(seat, [...handOf(seat), ...now.kitty]) });
    } else if (event.type === 'buried') {
      const { seat, cards = [] } = event;
      step({ kind: 'buried', event: at, seat, hands: holding(seat, without(handOf(seat), cards, at)), kitty: cards });
    } else if (event.type === 'throw_failed') {
      without(handOf(event.seat), event.cards, at);
      failed = event;
    } else if (event.type === 'played') {
      const { seat, cards } = event;
      const earlier = now.won ? [] : now.plays;
      if (earlier.some((play) => play.seat === seat)) throw new Flaw('field', `events[${at}].seat`);
      const penalty = failed?.penalty ?? 0;
      const gained = attacks(seat) ? -penalty : penalty;
      replay.penalty += gained;
      step({
        kind: 'played',
        event: at,
        seat,
        hands: holding(seat, without(handOf(seat), cards, at)),
        trick: now.trick + (earlier.length ? 0 : 1),
        plays: [...earlier, { seat, cards, ...(failed && { attempted: failed.cards }) }],
        penalty,
        points: now.points + gained,
      });
      failed = null;
    } else if (event.type === 'trick_won') {
      now.won = { seat: event.seat, points: event.points };
      if (attacks(event.seat)) now.points += event.points;
    }
  }
  step({ kind: 'scored', event: end, seat: null, plays: [], points: result.total });
  return replay;
}

/** A bury or a play, as the player faced it. */
export interface Decision {
  kind: 'bury' | 'lead' | 'follow';
  /** The step at which it is shown. */
  step: number;
  position: Position;
}

/**
 * The decision that an event records. It is shown at the step before it, except for a lead: that step has the
 * previous trick on the table, so a lead is shown at its own, with the cards still in the hand.
 */
export function decisionAt({ positions }: Replay, event: number): Decision {
  const step = Math.max(
    1,
    positions.findIndex((position) => position.event >= event),
  );
  const before = positions[step - 1] ?? positions[0];
  const after = positions[step] ?? before;
  if (after.plays.length !== 1)
    return { kind: after.kind === 'buried' ? 'bury' : 'follow', step: step - 1, position: before };
  return { kind: 'lead', step, position: { ...before, kind: 'played', trick: after.trick, plays: [], won: null } };
}

/** The nearest step in a direction at which a trick is complete, or which lies outside the play. */
export function trickFrom({ positions }: Replay, step: number, direction: 1 | -1): number {
  let to = step + direction;
  while (positions[to]?.kind === 'played' && !positions[to]?.won) to += direction;
  return positions[to] ? to : step;
}
