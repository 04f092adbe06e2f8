import { expect, test } from 'vitest';
import { codeOf, readCode } from './link';
import { isName, tidied, type RuleSet } from './rule-set';

const set: RuleSet = {
  name: '外婆家 "2" 🀄',
  game: 'sandaha',
  rules: { seats: 3, decks: 2, without: ['3', '4', '6'], banker_wins_double: true },
};
const code = codeOf(set);

test('a link that has been sent goes on working', () => {
  const sent = 'fch6sobdckh3k8n5lqr24b12ctgmqp9278h78sj1cdq6ush25gh74tbcclpi4ejr49q7errj48t78sjlclunq81065odz';
  expect(readCode(sent)).toEqual({ name: '家', game: 'tractor', rules: { twos: true } });
});

test.each([code, code.toUpperCase(), `${code}.`, `${code})`, `${code}%E3%80%82`, `${code}lazy`, `${code}&from=chat`])(
  'a set survives a chat app: %#',
  (received) => expect(readCode(received)).toEqual(set),
);

test('a code that is cut short, or has a character changed or lost, is damaged', () => {
  for (const [place, character] of [...code].entries()) {
    const [before, after] = [code.slice(0, place), code.slice(place + 1)];
    const damaged = [before, before + after, before + (character === '0' ? '1' : '0') + after];
    expect(damaged.map(readCode)).toEqual(['damaged', 'damaged', 'damaged']);
  }
});

test.each([
  { game: 'bridge' },
  { rules: { jokers: 4 } },
  { rules: { kitty: 'triple' } },
  { rules: { seats: 5, decks: 2 } },
  { rules: { without: ['3'] } },
  { rules: { max_hands: null } },
  { rules: { hook: 'jack' } },
])('a set with %j is refused whole', (change) => {
  expect(readCode(codeOf({ ...set, ...change } as RuleSet))).toBe('newer');
});

test('a name is one line of at most 24 characters', () => {
  expect(tidied(' a\u202e\n b\u3000')).toBe('a b');
  expect(['', '🀄'.repeat(24), '🀄'.repeat(25), 7].map(isName)).toEqual([false, true, false, false]);
});
