import { expect, test } from 'vitest';
import { learn as en } from '../../i18n/en/learn';
import { learn as zh } from '../../i18n/zh/learn';
import { after, viewOf } from '../rules/position';
import { GATHER_MS } from '../table/held-trick.svelte';
import { correctionOf } from './correction';
import { LEARNER, START } from './deal';
import { pauseAfter, STEPS } from './steps';

const SECONDS_A_TAP = 2;
const SLOW_READERS = [
  { language: 'English', words: en, unit: /\S+/g, perMinute: 100 },
  { language: 'Chinese', words: zh, unit: /\p{Script=Han}|\w+/gu, perMinute: 150 },
];

test.each(SLOW_READERS)('a slow reader of $language is done within five minutes', ({ words, unit, perMinute }) => {
  const read = [...Object.values(words.tips), words.summary].join(' ').match(unit)?.length ?? Infinity;
  const taps = STEPS.reduce((sum, { task }) => sum + 1 + (task?.cards.length ?? 0), 0);
  const pauses = STEPS.flatMap((step) =>
    step.events.map((event) => pauseAfter(event, step) + (event.type === 'trick_won' ? GATHER_MS : 0)),
  );
  const seconds = (read / perMinute) * 60 + taps * SECONDS_A_TAP + pauses.reduce((sum, ms) => sum + ms) / 1000;
  expect(seconds).toBeLessThan(300);
});

test('every card that a step does not want has an explanation', () => {
  let position = START;
  for (const step of STEPS) {
    const { task } = step;
    if (task && task.ask !== 'declare') {
      expect(
        viewOf(position, LEARNER).hand.filter((card) => !correctionOf(step, [card])),
        step.name,
      ).toEqual(task.cards);
    }
    position = step.events.reduce(after, position);
  }
});
