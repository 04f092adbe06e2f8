// Holds this folder to the Rust engine. `npm run types` writes the vectors.
import { expect, test } from 'vitest';
import type { Card, GameEvent, Prompt, Rules, Switches, View } from '../../protocol';
import hands from '../generated/hands.jsonl?raw';
import orders from '../generated/orders.jsonl?raw';
import { PRESETS, SIZES } from '../generated/rules';
import starts from '../generated/starts.jsonl?raw';
import { playable } from '../settings/playable';
import { without } from './cards';
import { cardsOwed, unplayable } from './options';
import { sorted, type Order } from './order';
import { partsOf } from './parts';
import { forcedCards } from './picking';
import { after, startOf, viewOf, type EventOf } from './position';
import { bandsBelow, nextTarget, scoringOf } from './scoring';
import { winnersOf } from './sides';

interface Hand {
  rules: Rules;
  events: [EventOf<'hand_started'>, ...GameEvent[]];
  turns: { after: number; view: View; answer: Card[] }[];
  last: View;
}

const parse = <Vector>(text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Vector);

const ORDERS = parse<Order & { pack: Card[]; cuts: Card[][][] }>(orders);
const HANDS = parse<Hand>(hands);
const STARTS = parse<{ switches: Switches; accepted: boolean }>(starts);

test.each(ORDERS)('cards sort and cut alike with trumps $trump at level $level', ({ pack, cuts, ...order }) => {
  expect(sorted([...pack].sort(), order)).toEqual(pack);
  for (const parts of cuts) expect(partsOf(parts.flat().sort(), order)).toEqual(parts);
});

test.each(HANDS)('the events of hand %# lead to the engine’s views', ({ rules, events, turns, last }) => {
  const start = startOf(events[0], last.counts.length, rules);
  for (const { after: count, view } of [...turns, { after: events.length, view: last }]) {
    const { result, ...ours } = viewOf(events.slice(0, count).reduce(after, start), 0);
    expect({
      ...ours,
      friends: undefined,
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
  for (const { view, answer } of turns.filter(({ view }) => view.phase === 'burying' || view.phase === 'playing')) {
    const prompt = { ask: view.phase === 'playing' ? 'play' : 'bury', options: [answer], complete: false } as Prompt;
    expect([answer.length, null]).toContain(cardsOwed(view, rules));
    expect(unplayable(view, prompt).filter((card) => answer.includes(card))).toEqual([]);
    expect(without(forcedCards(view, prompt), answer)).toEqual([]);
  }
});

test('the hands have a failed throw by each side, a turned kitty and a declaration', () => {
  const throwers = HANDS.flatMap(({ events, last }) =>
    events.flatMap((event) => (event.type === 'throw_failed' ? [last.bankers.includes(event.seat)] : [])),
  );
  expect(new Set(throwers).size).toBe(2);
  expect(HANDS.some(({ last }) => last.turned) && HANDS.some(({ last }) => last.declaration)).toBe(true);
});

test.each(HANDS)('the winners of hand %# include the next banker, and are all who rose', ({ events, last }) => {
  const { levels, result } = last;
  if (!result) throw new Error('the hand is not scored');
  const winners = winnersOf(result, levels.length);
  expect(winners).toContain(result.next_banker);
  const risen = levels.flatMap((level, seat) => (level === events[0].levels[seat] ? [] : [seat]));
  expect(risen).toEqual(result.rise ? winners : []);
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
