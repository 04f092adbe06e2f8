import { expect, test } from 'vitest';
import type { Prompt, Rules, View } from '../../protocol';
import { keysOf } from './cards';
import { cardsOwed, isListed, unplayable } from './options';
import { orderOf } from './order';
import { nextTarget } from './scoring';

const tractor = { decks: 2, throws: true, scoring: 'steps' } as Rules;
const classic = { decks: 1, throws: false, scoring: 'flat' } as Rules;
const hand = ['JK', 'S2', 'H9', 'SA', 'S4', 'S4', 'D7'];
const leading = { phase: 'playing', seat: 1, to_act: 1, level: '2', trump: 'H', hand, trick: [] } as unknown as View;
const following = (...cards: string[]): View => ({ ...leading, trick: [{ seat: 0, cards }] });
const prompt = (complete: boolean, ...options: string[][]): Prompt => ({
  turn: 1,
  ask: 'play',
  options,
  complete,
  default: [],
});

test('complete options dim every card that is in none of them', () => {
  expect(unplayable(following('S9', 'S9'), prompt(true, ['S4', 'S4']), tractor)).toEqual([
    'JK',
    'S2',
    'H9',
    'SA',
    'D7',
  ]);
});

test('a sample dims other suits only when the led suit can fill the play', () => {
  expect(unplayable(following('S9', 'S8'), prompt(false), tractor)).toEqual(['JK', 'S2', 'H9', 'D7']);
  expect(unplayable(following('D9', 'D8'), prompt(false), tractor)).toEqual([]);
  expect(unplayable(leading, prompt(false), tractor)).toEqual([]);
});

test('an option matches in any order, and a pair is not its single', () => {
  expect(isListed(['S4', 'SA'], prompt(true, ['SA', 'S4']))).toBe(true);
  expect(isListed(['S4'], prompt(true, ['S4', 'S4']))).toBe(false);
});

test('the count owed comes from the kitty, the lead or the rules', () => {
  expect(cardsOwed({ ...leading, phase: 'burying', counts: [25, 33, 25, 25] }, tractor)).toBe(8);
  expect(cardsOwed({ ...leading, phase: 'burying', retaking: true }, tractor)).toBeNull();
  expect(cardsOwed(following('S9', 'S9'), tractor)).toBe(2);
  expect(cardsOwed(leading, tractor)).toBeNull();
  expect(cardsOwed(leading, classic)).toBe(1);
});

test('the target moves on only where margins count', () => {
  expect([-10, 75, 80, 125].map((points) => nextTarget(points, tractor))).toEqual([80, 80, 120, 160]);
  expect(nextTarget(65, classic)).toBe(40);
});

test('each copy of a card has a key of its own', () => {
  expect(keysOf(['S4', 'S4', 'D7', 'S4', 'S4'])).toEqual(['S4', "S4'", 'D7', "S4''", "S4'''"]);
});

test('a standing declaration names trumps until they are settled', () => {
  const shown = (...cards: string[]) =>
    orderOf({ ...leading, trump: null, declaration: { seat: 0, cards } }, tractor).trump;
  expect([shown('C2'), shown('jk', 'jk')]).toEqual(['C', 'none']);
});
