// Holds this folder to the Rust engine. `npm run types` writes the vectors.
import { expect, test } from 'vitest';
import type { Ask, Card, GameEvent, Prompt, Rules, Switches, View } from '../../protocol';
import hands from '../generated/hands.jsonl?raw';
import orders from '../generated/orders.jsonl?raw';
import { PRESETS, SIZES } from '../generated/rules';
import starts from '../generated/starts.jsonl?raw';
import takeBacks from '../generated/take-backs.jsonl?raw';
import { playable } from '../settings/playable';
import { SUITS, without } from './cards';
import { cardsOwed, unplayable } from './options';
import { cardsOf, sorted, type Order } from './order';
import { partsOf } from './parts';
import { forcedCards } from './picking';
import { after, startOf, viewOf, type EventOf } from './position';
import { bandsBelow, nextTarget, scoringOf } from './scoring';
import { winnersOf } from './sides';
import { isSmallTable } from './sizes';
import { isSolo, outcomeOf, stakeOf } from './solo';
import { standing } from './standing';

interface Hand {
  rules: Rules;
  events: [EventOf<'hand_started'>, ...GameEvent[]];
  turns: { after: number; view: View; ask: Ask; answer: Card[] }[];
  last: View;
  small: boolean;
}

const parse = <Vector>(text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Vector);

const ORDERS = parse<Order & { pack: Card[]; cuts: Card[][][] }>(orders);
const HANDS = parse<Hand>(hands);
const SOLO_HANDS = HANDS.filter(({ rules }) => isSolo(rules));
const LEVEL_HANDS = HANDS.filter(({ rules }) => !isSolo(rules));
const TAKE_BACKS = parse<{ events: GameEvent[]; standing: GameEvent[] }>(takeBacks);
const STARTS = parse<{ switches: Switches; accepted: boolean }>(starts);

test.each(ORDERS)('cards sort and cut alike in order %#: $trump at level $level', ({ pack, cuts, ...order }) => {
  expect((['trumps', ...SUITS] as const).flatMap((group) => cardsOf(group, order))).toHaveLength(pack.length);
  expect(sorted([...pack].sort(), order)).toEqual(pack);
  for (const parts of cuts) expect(partsOf(parts.flat().sort(), order)).toEqual(parts);
});

test.each(HANDS)('the events of hand %# lead to the engine’s views', ({ rules, events, turns, last }) => {
  const start = startOf(events[0], last.counts.length, rules);
  for (const { after: count, view } of [...turns, { after: events.length, view: last }]) {
    const { result, ...ours } = viewOf(events.slice(0, count).reduce(after, start), 0);
    expect({
      ...ours,
      rules: undefined,
      first: undefined,
      kittyTaker: undefined,
      penalties: undefined,
      result: result && { ...result, type: undefined },
    }).toEqual({
      ...view,
      winning: undefined,
      waiting_for: undefined,
    });
  }
});

test.each(HANDS)('no legal move of hand %# is dimmed or miscounted, or lacks a forced card', ({ rules, turns }) => {
  for (const { view, ask, answer } of turns.filter(({ ask }) => ask === 'bury' || ask === 'play')) {
    const prompt = { ask, options: [answer], complete: false } as Prompt;
    expect([answer.length, null]).toContain(cardsOwed(view, rules));
    expect(unplayable(view, prompt, rules).filter((card) => answer.includes(card))).toEqual([]);
    expect(without(forcedCards(view, prompt, rules), answer)).toEqual([]);
  }
});

test('the hands have a failed throw by each side, a turned kitty and a declaration', () => {
  const throwers = HANDS.flatMap(({ events, last }) =>
    events.flatMap((event) => (event.type === 'throw_failed' ? [last.bankers.includes(event.seat)] : [])),
  );
  expect(new Set(throwers).size).toBe(2);
  expect(HANDS.some(({ last }) => last.turned) && HANDS.some(({ last }) => last.declaration)).toBe(true);
});

test('the hands have a retake, a surrender, and an auction in which all pass', () => {
  const count = ({ events }: Hand, wanted: GameEvent['type']) => events.filter(({ type }) => type === wanted).length;
  expect(HANDS.some((hand) => count(hand, 'kitty_taken') > 1)).toBe(true);
  expect(HANDS.some((hand) => count(hand, 'surrendered'))).toBe(true);
  expect(SOLO_HANDS.some(({ events }) => !events.some((event) => event.type === 'bid' && event.points))).toBe(true);
});

test.each(HANDS)('the table of hand %# is small if the engine says so', ({ rules, small }) => {
  expect(isSmallTable(rules, rules.seats)).toBe(small);
});

test.each(SOLO_HANDS)('Sandaha’s hand %# has the outcome, stake and winners of its result', ({ rules, last }) => {
  const { bid, result } = last;
  if (!bid || !result) throw new Error('the hand is not scored');
  expect(result.surrendered ? 'fall' : outcomeOf(bid.points, result.total)).toBe(result.outcome);
  expect(stakeOf(bid.points, rules)).toBe(result.stake);
  expect(winnersOf(result, rules.seats)).toEqual(result.gains?.flatMap((gain, seat) => (gain > 0 ? [seat] : [])));
});

test.each(TAKE_BACKS)('the same events stand after the take-backs of hand %#', (hand) => {
  expect(hand.standing.length).toBeLessThan(hand.events.length);
  expect(standing(hand.events)).toEqual(hand.standing);
});

test.each(LEVEL_HANDS)('the winners of hand %# include the next banker, and are all who rose', ({ events, last }) => {
  const { levels, result } = last;
  if (!result) throw new Error('the hand is not scored');
  const winners = winnersOf(result, levels.length);
  expect(winners).toContain(result.next_banker);
  const moved = levels.flatMap((level, seat) => (level === events[0].levels[seat] ? [] : [seat]));
  expect(moved.filter((seat) => !result.hooked?.includes(seat))).toEqual(result.rise ? winners : []);
});

test.each(STARTS)('a start is adjusted only if the engine refuses it: $switches', ({ switches, accepted }) => {
  const adjusted = playable(PRESETS.tractor, switches);
  expect(JSON.stringify(adjusted) === JSON.stringify(switches)).toBe(accepted);
});

test.each(SIZES)('with $decks decks, the points bar marks the engine’s bands', ({ decks }) => {
  const rules = { ...PRESETS.tractor, decks };
  const starts = scoringOf(rules).bands.map(({ from }) => from);
  expect(bandsBelow(nextTarget(Math.max(...starts), rules), rules)).toEqual(starts.slice(2));
});
