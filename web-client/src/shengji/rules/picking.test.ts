import { expect, test } from 'vitest';
import type { Follow, Prompt, Rules, View } from '../../protocol';
import { PRESETS } from '../generated/rules';
import { forcedCards, movedByTap, withheldSet } from './picking';

const hand = 'SK SK S9 S9 S8 S8 S3 D7 D7'.split(' ');
const following = (lead: string) =>
  ({ seat: 1, level: '2', trump: 'H', hand, trick: [{ seat: 0, cards: lead.split(' ') }] }) as View;

test.each<[string, string, string, Follow, string]>([
  ['SA', '', 'SK', 'tractors', 'SK'],
  ['SA SA', '', 'S9', 'tractors', "S9 S9'"],
  ['SA SA', "SK SK'", 'S9', 'tractors', "S9 S9'"],
  ['SA SA', '', 'S9', 'suit', 'S9'],
  ['SA SA', '', 'S3', 'tractors', 'S3'],
  ['CA CA', '', 'D7', 'tractors', 'D7'],
  ['S6 S6 S5 S5', '', 'S8', 'tractors', "S9 S9' S8 S8'"],
  ['S6 S6 S5 S5', '', 'S8', 'whole_tractors', "S9 S9' S8 S8'"],
  ['S6 S6 S5 S5 S4 S4', '', 'S8', 'whole_tractors', "S8 S8'"],
  ['S6 S6 S5 S5', '', 'S8', 'pairs', "S8 S8'"],
  ['SA SA SQ', "SK SK'", 'S8', 'tractors', 'S8'],
])('on %s with [%s] raised, a tap on %s under %s moves %s', (lead, raised, card, follow, moved) => {
  const keys = movedByTap({ key: card, card }, raised.split(' '), following(lead), { follow } as Rules);
  expect(keys.join(' ')).toBe(moved);
});

const wide = (lead: string) => ({ ...following(lead), hand: 'SK SK SK SK S9 S9 S9 S8 S8 S8 S4 S4 S3'.split(' ') });

test.each<[string, string, string, boolean, string]>([
  ['SA SA SA', '', 'S9', true, "S9 S9' S9''"],
  ['SA SA SA', '', 'S4', true, "S4 S4'"],
  ['SA SA SA', '', 'SK', true, 'SK'],
  ['SA SA SA', '', 'SK', false, "SK SK' SK''"],
  ['SA SA', '', 'S9', true, 'S9'],
  ['SA SA', '', "S9''", false, "S9'' S9"],
  ['SA SA', "S9 S9''", 'S9', false, "S9 S9''"],
  ['SA SA SA SA', "S9 S9' S9''", 'S8', true, 'S8'],
  ['S6 S6 S6 S5 S5 S5', '', 'S9', true, "S9 S9' S9'' S8 S8' S8''"],
  ['S6 S6 S5 S5', '', 'S9', false, "S9 S9' S8 S8'"],
])('on %s with [%s] raised, a tap on %s with keep_sets %s moves %s', (lead, raised, key, keep_sets, moved) => {
  const rules = { follow: 'tractors', keep_sets } as Rules;
  expect(movedByTap({ key, card: key.slice(0, 2) }, raised.split(' '), wide(lead), rules).join(' ')).toBe(moved);
});

test.each([
  ['SA SA SA SA', 'S9 S9 S9 S3', 'four'],
  ['SA SA SA', 'S4 S4 S3', 'triple'],
  ['SA SA SA SQ SQ', 'S9 S9 S9 S4 S3', 'pair'],
])('on %s, %s withholds a %s', (lead, play, kind) => {
  expect(withheldSet(play.split(' '), wide(lead), { follow: 'tractors', keep_sets: true } as Rules)).toBe(kind);
});

test('what every option shares is forced, and so is a suit that runs out', () => {
  const prompt = (complete: boolean, ...options: string[][]) => ({ ask: 'play', complete, options }) as Prompt;
  expect(forcedCards(following('SA SQ'), prompt(true, ['SK', 'SK'], ['SK', 'S3']), PRESETS.tractor)).toEqual(['SK']);
  expect(forcedCards(following('DA DK DQ'), prompt(false), PRESETS.tractor)).toEqual(['D7', 'D7']);
  expect(forcedCards({ ...following(''), trick: [] }, prompt(true, ['D7'], ['D7', 'D7']), PRESETS.tractor)).toEqual([]);
  expect(forcedCards(following('SA SQ'), prompt(false), PRESETS.tractor)).toEqual([]);
});
