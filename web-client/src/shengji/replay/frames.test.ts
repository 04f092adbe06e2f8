import { expect, test } from 'vitest';
import type { GameEvent, HandRecord, Rules, View } from '../../protocol';
import hands from '../generated/hands.jsonl?raw';
import { orderOf } from '../rules/order';
import { winnersOf } from '../rules/sides';
import { isSolo } from '../rules/solo';
import { decisionAt, eventAfter, replayOf, trickFrom } from './frames';
import { recordFrom } from './record';
import { EVENTS, RESULT, sample } from './sample';

const replay = replayOf(sample());
const { frames } = replay;

test('the kitty lies face up at the deal, joins the banker’s hand, and is buried', () => {
  expect(frames.slice(0, 3).map(({ kind, hands, kitty }) => `${kind}: ${hands[0]} / ${kitty}`)).toEqual([
    'dealt: H2,D3 / SA,D5',
    'taken: H2,D3,SA,D5 / SA,D5',
    'buried: H2,SA / D3,D5',
  ]);
});

test('a failed throw is one step, and its penalty goes to the other side', () => {
  expect(frames[3]).toMatchObject({ plays: [{ cards: ['SA'], attempted: ['H2', 'SA'] }], penalty: 10, points: 10 });
  expect(frames[3]?.hands[0]).toEqual(['H2']);
  expect(replay.penalty).toBe(10);
});

test('a trick’s last play shows its winner, and only the attackers’ points count', () => {
  expect(frames[6]).toMatchObject({ trick: 1, won: { seat: 0, points: 15 }, points: 10 });
  expect(frames[7]).toMatchObject({ trick: 2, won: null, plays: [{ seat: 0 }] });
  expect(frames.slice(-2).map(({ points }) => points)).toEqual([20, 30]);
});

test('a tryout begins after the step on show, and never once the hand is decided', () => {
  // From the bury, the failed throw that comes next is still to be made.
  expect([0, 1, 2, 3].map((step) => eventAfter(replay, step))).toEqual([7, 8, 9, 11]);
  expect([1, 2].map((back) => eventAfter(replay, frames.length - back))).toEqual([undefined, undefined]);
});

test('a decision is shown as the player faced it, and a lead on an empty table', () => {
  const decisions = [8, 9, 10, 11, 15].map((event) => decisionAt(replay, event));
  expect(decisions.map(({ kind, step }) => `${kind} ${step}`)).toEqual([
    'bury 1',
    'lead 3',
    'lead 3',
    'follow 3',
    'lead 7',
  ]);
  expect(decisions[3]?.frame).toBe(frames[3]);
  expect(decisions[4]?.frame).toMatchObject({ trick: 2, plays: [], won: null, hands: frames[6]?.hands });
});

test('a declaration is shown with the cards dealt by then, and without what was declared later', () => {
  const [declared] = EVENTS.slice(5);
  const early = replayOf(
    sample([...EVENTS.slice(0, 2), declared as GameEvent, ...EVENTS.slice(2, 5), ...EVENTS.slice(6)]),
  );
  const frame = { hands: [['H2', 'D3'], [], [], []], plays: [], order: { trump: null } };
  expect(decisionAt(early, 2)).toMatchObject({ step: 0, frame });
  expect(early.frames[0].plays).toEqual([{ seat: 0, cards: ['H2'] }]);
});

test('stepping by trick stops at each finished trick, and at the ends', () => {
  expect([0, 2, 4, 6, 10, 11].map((step) => trickFrom(replay, step, 1))).toEqual([1, 6, 6, 10, 11, 11]);
  expect([0, 6, 8, 11].map((step) => trickFrom(replay, step, -1))).toEqual([0, 2, 6, 10]);
});

test('a forfeit in mid-deal leaves the cards so far and the result', () => {
  const ended: GameEvent = { type: 'hand_scored', ...RESULT, kitty: [], forfeited_by: 1 };
  const cut = replayOf(sample([...EVENTS.slice(0, 3), { type: 'foul', seat: 1, code: 'timeout' }, ended]));
  expect(cut.frames.map(({ kind }) => kind)).toEqual(['dealt', 'scored']);
  expect(cut).toMatchObject({ banker: null, order: { trump: null } });
});

test('after a redeal, only the last deal counts', () => {
  expect(replayOf(sample([...EVENTS.slice(0, 5), ...EVENTS])).frames[0].hands).toEqual(frames[0].hands);
});

const played = hands
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Pick<HandRecord, 'rules' | 'events'> & { last: View });

type Played = (typeof played)[number];

const read = ({ rules, events, last }: Played) =>
  replayOf(recordFrom({ format: 1, game: 'any', rules, names: last.counts.map(String), events }));

function handWith(wanted: (hand: Played) => unknown): Played {
  const hand = played.find(wanted);
  if (!hand) throw new Error('the vectors have no such hand');
  return hand;
}

test.each(played)('the engine’s hand %# is read, with each call on the play that had it', (hand) => {
  const { events, last } = hand;
  const { frames, result, penalty } = read(hand);
  const found = events.flatMap((event) => (event.type === 'friend_found' ? [event.seat] : []));
  expect(frames.filter(({ call }) => call === 'found').map(({ seat }) => seat)).toEqual(found);
  expect(frames.filter(({ kind }) => kind === 'called')).toHaveLength(last.calls ? 1 : 0);
  expect(frames[frames.length - 2]).toMatchObject({ points: result.points, sides: { bankers: last.bankers } });
  const taken = last.captured.filter((_, seat) => !last.bankers.includes(seat));
  expect(taken.reduce((sum, points) => sum + points, penalty)).toBe(result.points);
});

test('an auction has a step for each bid and pass, with the kitty in sight and no trumps or banker yet', () => {
  const hand = handWith(({ last }) => last.result?.surrendered);
  const { frames } = read(hand);
  const bids = hand.events.filter(({ type }) => type === 'bid').map(() => 'bid');
  expect(frames.map(({ kind }) => kind)).toEqual(['dealt', ...bids, 'taken', 'surrendered', 'scored']);
  expect(frames[1]).toMatchObject({ kitty: { length: 8 }, order: { trump: null }, sides: { banker: null } });
  expect(frames[bids.length]).toMatchObject({ bid: hand.last.bid, sides: { banker: hand.last.banker } });
});

test('a retake changes trumps at its own step, and takes the bury before it', () => {
  const { frames, declarations, order } = read(handWith(({ rules }) => rules.retake));
  const step = frames.findIndex(({ kind }) => kind === 'retook');
  const [buried, retook, taken] = frames.slice(step - 1);
  expect(buried?.order).toEqual(frames[0].order);
  expect(retook?.order.trump).toBe(orderOf({ ...order, trump: null, declaration: retook?.plays[0] }, order).trump);
  expect(taken).toMatchObject({ kind: 'taken', seat: retook?.seat });
  expect([...(taken?.kitty ?? [])].sort()).toEqual([...(buried?.kitty ?? [])].sort());
  expect(declarations).toHaveLength(1);
});

test.each<[string, (rules: Rules) => boolean, RegExp, string, RegExp]>([
  ['a bid that nobody can make', isSolo, /"points":80/, '"points":81', /^field events\[\d+\]\.points/],
  ['a rank that the pack lacks', isSolo, /"SA"/, '"S3"', /^cards/],
  ['a pack that no game has', isSolo, /\["3","4"\]/, '["5"]', /^field rules\.without/],
  ['an unknown outcome', isSolo, /"outcome":"\w+"/, '"outcome":"win"', /^field events\[\d+\]\.outcome/],
  ['a retake without the switch', ({ retake }) => retake, /"retake":true/, '"retake":false', /^cards/],
])('%s is refused', (_, isWanted, right, wrong, error) => {
  const text = JSON.stringify(handWith(({ rules }) => isWanted(rules)));
  expect(() => read(JSON.parse(text.replace(right, wrong)) as Played)).toThrow(error);
});

test('a record from before there were friends has its winners by team', () => {
  expect(winnersOf(replayOf(recordFrom(sample())).result, 4)).toEqual([0, 2]);
});
