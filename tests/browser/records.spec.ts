// The replay and the history of Sandaha, and of hands under house rules.
import { readFileSync } from 'node:fs';
import { replay as en } from '../../web-client/src/i18n/en/replay';
import { replay as zh } from '../../web-client/src/i18n/zh/replay';
import type { HandRecord, ScoreSheet } from '../../web-client/src/protocol';
import { signed } from '../../web-client/src/shengji/rules/solo';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { openPicture } from './picture';

const chinese = Boolean(process.env.PAIZHUO_CHINESE);
const words = chinese ? zh : en;
const ENGINE_HANDS = new URL('../../web-client/src/shengji/generated/hands.jsonl', import.meta.url);
const SMALL_PHONE = { width: 360, height: 520, touch: true, chinese };

test('a match of Sandaha for three has scores in the history, and an auction in its replay', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer(SMALL_PHONE);
  const { page, t } = player;
  const rules = { seats: 3, max_hands: 1 };
  await player.startAlone(await server.createRoom({ game: 'sandaha', pace: 'lockstep', ai_level: 'easy', rules }));
  await player.press(t.room.auto);
  await expect(player.link(t.result.scores)).toBeAttached();

  await page.goto('/history');
  await expect(page.locator('.score')).toHaveCount(3);
  const scores = await page.locator('.score').allTextContents();
  await audit(page, 'sandaha-history');
  const fetched = page.waitForResponse(/\/api\/v1\/matches\/\w+$/);
  await player.press(player.link(t.history.scoreSheet));
  const [line] = ((await (await fetched).json()) as ScoreSheet).hands;
  if (!line?.outcome || !line.gains) throw new Error('the score sheet has no settlement');
  expect(scores).toEqual([...line.gains].sort((a, b) => b - a).map(signed));
  await expect(page.getByRole('row').nth(1)).toContainText(t.outcomes.names[line.outcome]);
  await expect(page.getByRole('cell', { name: String(line.bid), exact: true })).toBeVisible();
  await expect(page.getByRole('table').getByRole('listitem').locator('strong')).toContainText(line.gains.map(signed));
  await expect(page.getByText(t.table.level)).toHaveCount(0);
  await audit(page, 'sandaha-sheet');
  // The trophy follows the winner's name, and so can't be taken for the next player's.
  const winner = page.getByRole('listitem').filter({ hasText: t.history.won }).first();
  const [name, trophy] = [await winner.locator('bdi').boundingBox(), await winner.locator('svg').boundingBox()];
  expect(name && trophy && trophy.x - name.x - name.width).toBeLessThan(12);

  await player.press(player.link(t.history.replayOf(1)));
  const note = page.getByRole('status');
  await expect(note).toContainText(words.dealtEach(28));
  for (let step = 0; step < 3; step++) await player.press(words.next);
  await expect(note).toContainText(words.stages.bid);
  await expect(page.getByRole('img', { name: t.table.undecided, exact: true })).toBeVisible();
  await expect(player.button(words.coach.title)).toBeVisible();
  await audit(page, 'sandaha-replay');
  await page.keyboard.press('End');
  await expect(page.getByRole('heading', { name: t.outcomes.full(line.outcome) })).toBeVisible();
  await expect(page.locator('.gain')).toHaveCount(3);
  await audit(page, 'sandaha-replay-result');
  await player.press(t.table.menu);
  const { alt } = await openPicture(player, 'sandaha');
  expect(alt?.split(`, ${t.table.banker}, `)).toHaveLength(2);
  expect(alt).not.toMatch(/Trumps: [a-z]/);
});

test('a file’s hand shows its retake and its hook, and the coach reviews it', async ({ newPlayer }) => {
  const hooked = readFileSync(ENGINE_HANDS, 'utf8')
    .split('\n')
    .find((line) => line.includes('"hooked"'));
  const { rules, events } = JSON.parse(hooked ?? '') as HandRecord;
  const record = JSON.stringify({ format: 1, game: 'tractor', rules, names: ['Mei', 'Bo', 'Lan', 'Wei'], events });
  const player = await newPlayer(SMALL_PHONE);
  const { page, t } = player;
  await page.goto('/replay');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'hand.json', mimeType: '', buffer: Buffer.from(record) });
  for (let step = 0; step < 3; step++) await player.press(words.next);
  await expect(page.getByRole('status')).toContainText(t.retake.retook(''));
  await expect(page.locator('.pile .cards span')).toHaveCount(2);
  await audit(page, 'replay-retake');
  await page.keyboard.press('End');
  await expect(page.locator('.warning')).toContainText('勾到底');
  await audit(page, 'replay-hook');
  await player.press(words.coach.title);
  await expect(page.getByRole('dialog').getByText(words.coach.method)).toBeVisible();
});
