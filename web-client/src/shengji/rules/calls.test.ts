import { expect, test } from 'vitest';
import type { OwnCall, Prompt, View } from '../../protocol';
import { PRESETS } from '../generated/rules';
import { callsOf, copiesToCall, riskOf, suggestedCalls } from './calls';

const view = { level: '2', trump: 'H', hand: ['SA', 'DA', 'DA', 'CK'], kitty: ['DA', 'CK'] } as View;
const rules = { ...PRESETS.friends, decks: 3 };

test.each<[string, OwnCall, (string | null)[]]>([
  ['CA', 'spent', [null, null, null]],
  ['SA', 'spent', ['own', null, null]],
  ['SA', 'skipped', [null, null, 'never']],
  ['CK', 'spent', ['own', null, 'never']],
  ['DA', 'spent', ['never', 'never', 'never']],
])('the risks of calling each %s, where an own call is %s', (card, own_call, risks) => {
  expect(copiesToCall(card, rules).map((call) => riskOf(call, view, { ...rules, own_call }))).toEqual(risks);
});

test('an ace that I hold is suggested after my own copy, and before any king', () => {
  const prompt = { options: [['CA'], ['SK'], ['JK'], ['SA'], ['DA']] } as Prompt;
  expect(suggestedCalls(prompt, view, rules).map(({ card, nth }) => card + nth)).toEqual(['CA1', 'SA2', 'SK1', 'JK1']);
});

test('a hint without copies counts each card’s mentions', () => {
  expect(callsOf(['SA', 'CA', 'SA']).map(({ nth }) => nth)).toEqual([1, 1, 2]);
  expect(callsOf(['SA', 'CA'], [3, 2]).map(({ nth }) => nth)).toEqual([3, 2]);
});
