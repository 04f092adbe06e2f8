import { expect, test } from 'vitest';
import type { Rules, Switches } from '../../protocol';
import { PRESETS } from '../generated/rules';
import { choiceAfter, choiceIn, quickChoice } from './choice';
import { changed } from './offered';
import { fittedTo, playable } from './playable';

const standard = { classic: {}, forty: {}, tractor: {}, friends: {}, sandaha: {} };
const blank = { game: 'tractor', house: standard, take_backs: true };
const table = { pace: 'brisk', turn_seconds: 30, hints: false, ai_level: 'easy' } as const;

test.each([null, 7, 'tractor', [], { game: 'bridge', house: 3, pace: 'lockstep', turn_seconds: -1, hints: 'no' }])(
  'nothing is kept of %j',
  (stored) => expect(choiceIn(stored)).toEqual(blank),
);

test('a stale choice keeps the switches that still make sense', () => {
  const tractor = {
    decks: 5,
    gone: 1,
    kitty: 'triple',
    must_play: '5',
    max_hands: 0,
    end: 'reach_K',
    start_level: 'A',
  };
  expect(choiceIn({ house: { tractor } }).house.tractor).toEqual({ end: 'reach_K', start_level: 'Q' });
});

test('each game keeps its house rules, but not the levels of a carried-on match', () => {
  const rules: Rules = { ...PRESETS.tractor, must_play: ['5'], start_level: ['7', 'J', '7', 'J'], first_banker: 1 };
  const first = choiceAfter(choiceIn(null), { game: 'tractor', rules, ...table });
  const second = choiceAfter(first, { game: 'forty', rules: { ...PRESETS.forty, throws: false }, ...table });
  const house = { ...standard, forty: { throws: false }, tractor: { must_play: ['5'] } };
  expect(choiceIn(second)).toEqual({ game: 'forty', house, ...table, take_backs: true });
});

test('a quick game takes the house rules, but not one room’s clock, hints or starting level', () => {
  const rules: Rules = { ...PRESETS.tractor, must_play: ['5'], start_level: '9', first_banker: 1 };
  const quick = quickChoice(choiceAfter(choiceIn(null), { game: 'tractor', rules, ...table }));
  expect(quick).toEqual({
    game: 'tractor',
    house: { tractor: { must_play: ['5'] } },
    pace: 'brisk',
    ai_level: 'easy',
    take_backs: true,
  });
});

test('a switch that cannot matter is not counted as changed', () => {
  const rules: Rules = { ...PRESETS.forty, throws: false, throw_penalty: 'flat', follow: 'suit' };
  expect(changed('forty', rules)).toEqual(['throws']);
});

test('a game is sent none of another game’s switches that it would refuse', () => {
  const house: Switches = {
    twos: false,
    retake: true,
    hook: 'jack',
    start_level: '5',
    max_hands: null,
    kitty: 'power',
  };
  expect(fittedTo('sandaha', house)).toEqual({ kitty: 'power' });
  expect(fittedTo('forty', { ...house, stakes: 'flat' })).toEqual({ hook: 'jack', start_level: '5', kitty: 'power' });
  expect(choiceIn({ house: { tractor: { without: ['3', '4'] } } }).house.tractor).toEqual({});
});

test('levels by team get a banker, and come down when king ends the match', () => {
  const rules: Rules = { ...PRESETS.tractor, start_level: ['A', '5', 'A', '5'] };
  const adjusted = { end: 'reach_K', start_level: ['Q', '5', 'Q', '5'], first_banker: 0 };
  expect(playable(rules, { end: 'reach_K' })).toEqual(adjusted);
});

test('a table is remembered whole, or not at all', () => {
  const rules: Rules = { ...PRESETS.friends, seats: 7, decks: 4, first_banker: 6 };
  const stored = choiceAfter(choiceIn(null), { game: 'friends', rules, ...table });
  expect(choiceIn(stored).house.friends).toEqual({ seats: 7, decks: 4, first_banker: 6 });
  expect(choiceIn({ house: { tractor: stored.house.friends } }).house.tractor).toEqual({});
});

test('levels by seat and the first banker follow a change of seats', () => {
  const six: Rules = { ...PRESETS.friends, seats: 6, start_level: ['3', '4', '5', '6', '7', '8'], first_banker: 5 };
  expect(playable(six, { seats: 4 })).toEqual({ seats: 4, start_level: ['3', '4', '5', '6'], first_banker: 0 });
  expect(playable(six, { seats: 7 })).toEqual({ seats: 7, start_level: ['3', '4', '5', '6', '7', '8', '2'] });
  expect(playable({ ...six, start_level: '2' }, { seats: 5 })).toEqual({ seats: 5, first_banker: null });
});
