import { expect, test } from 'vitest';
import type { Rules } from '../../protocol';
import { PRESETS } from '../generated/rules';
import { offersFor } from './larger-table';

test.each([
  [4, []],
  [5, ['friends 5']],
  [6, ['tractor 6', 'friends 6']],
  [7, ['friends 7']],
  [11, ['tractor 8', 'friends 8']],
])('%i people at a table of four are offered %j', (people, expected) => {
  const offers = offersFor(people, { game: 'classic', rules: PRESETS.classic });
  expect(offers.map(({ game, seats }) => `${game} ${seats}`)).toEqual(expected);
});

test('an offer keeps the house rules, with levels that partners share', () => {
  const start_level = ['3', '4', '5', '6', '7'] as const;
  const rules: Rules = { ...PRESETS.friends, must_play: ['5'], start_level: [...start_level], first_banker: 4 };
  const kept = { seats: 6, decks: 3, must_play: ['5'], first_banker: 4 };
  expect(offersFor(6, { game: 'friends', rules }).map((offer) => offer.rules)).toEqual([
    { ...kept, start_level: ['3', '4', '3', '4', '3', '4'] },
    { ...kept, start_level: [...start_level, '2'] },
  ]);
});
