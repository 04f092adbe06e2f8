import { execFileSync } from 'node:child_process';
import { learn as en } from '../../web-client/src/i18n/en/learn';
import { learn as zh } from '../../web-client/src/i18n/zh/learn';
import {
  BURIED,
  DECLARED,
  HANDS,
  KITTY,
  LEARNER,
  LEVELS,
  ORDER,
  RESULT,
  START,
  winnerOf,
} from '../../web-client/src/shengji/lesson/deal';
import { STEPS } from '../../web-client/src/shengji/lesson/steps';
import { pointsIn } from '../../web-client/src/shengji/rules/cards';
import { after } from '../../web-client/src/shengji/rules/position';
import { audit } from './audit';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { BINARY } from './server';

/** Sends every question to one `paizhuo judge`, and checks that each answer has the expected fields. */
function expectVerdicts(cases: [question: object, verdict: object][]) {
  const input = cases.map(([question]) => JSON.stringify({ game: 'classic', ...question })).join('\n');
  const lines = execFileSync(BINARY, ['judge'], { input, encoding: 'utf8' }).trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(cases.map(([, verdict]) => verdict));
}

/** Opens the lesson with its pauses cut short. */
async function open({ page }: Player) {
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    Object.assign(window, { setTimeout: (run: () => void, ms = 0) => wait(run, ms / 50) });
  });
  await page.goto('/learn');
}

test('the judge agrees with every play of the guided hand, and with its score', () => {
  const deck = [...'DCHS'].flatMap((suit) => [...'234567890JQKA'].map((rank) => suit + rank));
  expect([...HANDS.flat(), ...KITTY].sort()).toEqual([...deck, 'jk', 'JK'].sort());

  const declarations = [{ seat: LEARNER, cards: DECLARED }];
  const cases: Parameters<typeof expectVerdicts>[0] = [
    [
      { ask: 'declare', level: ORDER.level, hands: HANDS, declarations },
      { declarer: LEARNER, trump: ORDER.trump },
    ],
  ];
  let position = START;
  let held = HANDS.map((hand, seat) => (seat === LEARNER ? [...hand, ...KITTY] : hand));
  const giveUp = (cards: string[]) => (held = held.map((hand) => hand.filter((card) => !cards.includes(card))));
  for (const event of STEPS.flatMap((step) => step.events)) {
    if (event.type === 'played') expect(event.seat).toBe(position.to_act);
    if (event.type === 'buried') giveUp(event.cards ?? []);
    position = after(position, event);
    if (event.type !== 'played' && event.type !== 'trick_won') continue;

    // The judge counts seats from the leader.
    const won = event.type === 'trick_won' ? position.last_trick : undefined;
    const trick = won?.plays ?? position.trick;
    const plays = trick.map(({ cards }) => cards);
    const winner = trick.findIndex(({ seat }) => seat === (won?.winner ?? winnerOf(trick)));
    cases.push([
      { ask: 'trick', trump: ORDER.trump, level: ORDER.level, hands: trick.map(({ seat }) => held[seat]), plays },
      won ? { winner, points: won.points } : { winner },
    ]);
    if (won) giveUp(plays.flat());
  }
  expect(held.flat()).toEqual([]);
  expect(RESULT).toMatchObject({ points: position.points, kitty_points: pointsIn(BURIED) });

  const hand = { ask: 'score', trump: ORDER.trump, levels: LEVELS, banker: LEARNER, points: position.points };
  const last = { ...hand, kitty: BURIED, last_lead: position.last_trick?.plays[0]?.cards };
  const { total, levels, next_banker } = RESULT;
  expectVerdicts([
    ...cases,
    [
      { ...last, last_winner: position.last_trick?.winner },
      { held: RESULT.held, total, levels, next_banker },
    ],
    [
      { ...last, last_winner: 1 },
      { held: false, total: 35 + 10 },
    ],
  ]);
});

test('a learner taps through the hand on a small phone, and is corrected', async ({ newPlayer }) => {
  const learner = await newPlayer({ width: 360, height: 520, touch: true });
  const { page, t } = learner;
  const tip = page.getByRole('main').getByRole('status');
  const card = (name: string) => page.locator(`[data-card="${name}"]`);
  await open(learner);

  for (const { name, task } of STEPS) {
    await expect(tip).toContainText(en.tips[name]);
    if (name === 'follow') {
      await learner.pressCard(card('H4'));
      await expect(tip).toHaveText(en.corrections.mustFollow);
      await expect(learner.moveButton).toBeDisabled();
      await audit(page);
    }
    if (!task) await learner.press(en.next);
    else if (task.ask === 'declare') await learner.press(t.table.declare('2 of hearts'));
    else {
      // The last card rises by itself.
      const wanted = name === 'last' ? [] : task.cards;
      await expect(page.locator('[data-wanted]')).toHaveCount(wanted.length);
      for (const each of wanted) await learner.pressCard(card(each));
      await learner.press(learner.moveButton);
    }
  }

  await expect(page.getByRole('heading', { name: t.result.handWon })).toBeVisible();
  await expect(page.getByText(t.result.kittyKept)).toBeVisible();
  await expect(learner.button(en.again)).toBeInViewport({ ratio: 1 });
  await audit(page);
  await learner.press(en.again);
  await expect(tip).toContainText(en.tips.welcome);
  await learner.press(page.getByRole('link', { name: en.leave }));
  await expect(page).toHaveURL('/');
});

test('the keyboard alone plays the hand, in Chinese', async ({ newPlayer }) => {
  const learner = await newPlayer({ width: 844, height: 390, chinese: true });
  const { page } = learner;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(learner);
  await learner.button(zh.next).focus();

  for (const { name, task } of STEPS) {
    await expect(page.getByRole('main').getByRole('status')).toContainText(zh.tips[name]);
    const raising = task && task.ask !== 'declare' && name !== 'last' ? task.cards : [];
    for (const key of [...raising.flatMap(() => ['Space', 'ArrowRight']), 'Enter']) await page.keyboard.press(key);
  }
  await expect(page.getByText(zh.summary)).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(learner.button(zh.play)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText(learner.t.lobby.games.classic);
  await expect(learner.cards.first()).toBeVisible();
});
