import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { replay as en } from '../../web-client/src/i18n/en/replay';
import { replay as zh } from '../../web-client/src/i18n/zh/replay';
import { tryout } from '../../web-client/src/i18n/en/tryout';
import type { HandRecord, ServerMessage } from '../../web-client/src/protocol';
import { audit, SCREENS } from './audit';
import { expect, test } from './fixtures';
import { PHONE } from './player';
import { BINARY } from './server';

/** Runs in a page. As a host without a seat, has the AI play a hand, and gives the id of its record. */
function watchHand(url: string): Promise<string> {
  const socket = new WebSocket(url);
  socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', name: 'Host' }));
  return new Promise((resolve, reject) => {
    socket.onclose = () => reject(new Error('the socket closed'));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data as string) as ServerMessage;
      if (message.type === 'welcome') socket.send(JSON.stringify({ type: 'start' }));
      if (message.type === 'update' && message.view.result) resolve(message.view.result.record);
    };
  });
}

/** How many cards of the hands and the kitty have an index that is on the screen, uncovered and large enough. */
function readableCards(page: Page): Promise<number> {
  return page.locator('.hand .cards span, .kitty .cards span').evaluateAll((cards) => {
    const boxes = cards.map((card) => card.getBoundingClientRect());
    const others = [...document.querySelectorAll('header, .dock')].map((each) => each.getBoundingClientRect());
    const meet = (a: DOMRect, b: DOMRect) =>
      a !== b && a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    return boxes
      .filter((box) => box.width >= 14 && box.left >= 0 && box.right <= innerWidth)
      .filter((box) => box.top >= 0 && box.bottom <= innerHeight)
      .filter((box) => ![...boxes, ...others].some((other) => meet(box, other))).length;
  });
}

test('a finished hand’s link is stepped, played, turned, shared and downloaded', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  const { page, t } = player;
  const room = await server.createRoom({
    game: 'tractor',
    pace: 'lockstep',
    ai_level: 'normal',
    rules: { max_hands: 1 },
  });
  await page.goto('/replay/0123');
  await expect(page.getByRole('heading', { name: en.unknown })).toBeVisible();
  const id = await page.evaluate(watchHand, `${room.replace('http', 'ws').replace('/r/', '/api/v1/rooms/')}/ws`);
  await page.goto(`/replay/${id}?seat=1`);
  const note = page.getByRole('status');
  const bottom = page.locator('.hand.bottom');
  await expect(bottom).toContainText('AI North');

  for (const { width, height } of [...SCREENS, PHONE]) {
    await page.setViewportSize({ width, height });
    await page.keyboard.press('Home');
    await expect.poll(() => readableCards(page)).toBe(108);
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => readableCards(page)).toBe(116);
    if (width === 1440) await audit(page, 'replay-wide');
  }

  await player.press(en.next);
  await expect(note).toContainText('buried');
  await player.press(en.play);
  await expect(page.locator('.pile').nth(1)).toBeVisible();
  await page.keyboard.press('Space');
  await expect(player.button(en.play)).toBeVisible();
  await page.getByRole('slider').fill('3');
  await player.press(en.nextTrick);
  await expect(note).toContainText('won the trick');
  await player.press(page.getByRole('button', { name: en.lookFrom('AI West') }));
  await expect(bottom).toContainText('AI West');
  await expect(page).toHaveURL(`/replay/${id}?seat=2&step=6`);
  await audit(page, 'replay');

  await player.press(t.table.menu);
  const link = `${server.url}/replay/${id}?seat=2&step=6`;
  await player.press(t.days.share);
  await expect(page.getByLabel(t.days.shareText)).toHaveValue(link);
  await page.keyboard.press('Escape');
  await audit(page, 'replay-menu');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press(en.download)]);
  const record = JSON.parse(readFileSync(await download.path(), 'utf8')) as HandRecord;
  expect(record).toEqual(await (await page.request.get(`/api/v1/hands/${id}`)).json());
  await player.press(t.common.close);
  await player.press(en.back);
  await expect(page).toHaveURL('/');

  await page.goto(link);
  await expect(note).toContainText('won the trick');
  await page.keyboard.press('End');
  const total = record.events.find((event) => event.type === 'hand_scored')?.total;
  await expect(page.locator('.sum strong')).toHaveText(String(total));
  await audit(page, 'replay-result');

  await page.goto(`/replay/${id}?seat=3&review=1`);
  await expect(page.getByRole('dialog', { name: en.coach.titleFor('AI South') })).toBeVisible();
  await expect(page.getByText(/^Weighed|^Well played|^Your choice/).first()).toBeVisible();
  await player.press(t.common.close);
  await player.press(page.getByRole('button', { name: en.lookFrom('AI West') }));
  await expect(page).toHaveURL(`/replay/${id}?seat=2&review=1&of=3`);
  await page.reload();
  await expect(page.getByRole('dialog', { name: en.coach.titleFor('AI South') })).toBeVisible();
});

test('a bad file is explained, and the coach reviews a hand from the arena', async ({ newPlayer }) => {
  const file = test.info().outputPath('hands.jsonl');
  execFileSync(BINARY, ['arena', 'normal', 'random', '--game', 'forty', '--pairs', '1', '--hands', file], {
    stdio: 'pipe',
  });
  const player = await newPlayer({ ...PHONE, chinese: true });
  const { page, t } = player;
  const pick = (text: string) =>
    page.locator('input[type=file]').setInputFiles({ name: 'hands.jsonl', mimeType: '', buffer: Buffer.from(text) });
  await page.goto('/replay');
  await pick('\n{"format": 2}');
  await expect(page.getByText(zh.file.atLine(2, zh.errors.newer('2')))).toBeVisible();
  await audit(page, 'open-file');

  await pick(`${readFileSync(file, 'utf8')}{"format":1,"ga`);
  await expect(page.getByText(zh.file.atLine(3, zh.errors.cutOff()))).toBeVisible();
  await audit(page, 'file-list');
  await player.press(page.getByRole('listitem').getByRole('button').nth(1));
  await expect(page.locator('.hand.bottom')).toContainText('random');

  await player.press(zh.coach.title);
  const remark = page.getByRole('dialog').getByRole('button', { name: /约 \d+ 分/ });
  await expect(remark.first()).toBeVisible();
  await expect(page.getByText(zh.coach.method)).toBeVisible();
  await audit(page, 'review');
  const count = await remark.count();
  await player.press(remark.first());
  await expect(page.getByRole('status')).toContainText(/教练会(领出|跟|扣)/);
  const marks = page.getByRole('button', { name: zh.coach.remarkAt('') });
  await expect(marks).toHaveCount(count);
  await audit(page, 'remark');

  await test.step('the review stays when looking from another seat, and Back closes only its sheet', async () => {
    await player.press(page.locator('.hand.top button'));
    await expect(page.getByRole('status').locator('.marked').first()).toBeVisible();
    await player.press(page.getByRole('button', { name: new RegExp(`^${zh.coach.title} \\d`) }));
    await expect(page.getByRole('button', { name: zh.coach.askFor('') })).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(marks).toHaveCount(count);
    await player.press(t.table.menu);
    await player.press(t.common.close);
  });

  await player.press(zh.back);
  await expect(page.getByText(zh.file.hands(3))).toBeVisible();
});

test('a file’s hand is tried from a late moment, with a hint that says why', async ({ newPlayer }) => {
  const file = test.info().outputPath('hands.jsonl');
  execFileSync(BINARY, ['arena', 'normal', 'normal', '--game', 'classic', '--pairs', '1', '--hands', file], {
    stdio: 'pipe',
  });
  const player = await newPlayer({ width: 360, height: 520, touch: true, elder: true });
  const { page, t } = player;
  await page.goto('/replay');
  await page.locator('input[type=file]').setInputFiles(file);
  await player.press(page.getByRole('listitem').getByRole('button').first());
  await page.keyboard.press('End');
  await expect(player.button(en.tryFromHere)).toBeDisabled();
  const total = await page.locator('.sum strong').innerText();
  for (let trick = 0; trick < 3; trick++) await player.press(en.previousTrick);
  await player.press(en.tryFromHere);
  await expect(player.cards).toHaveCount(2);
  const hand = await player.hand();

  await page.reload();
  await player.press(t.table.hint);
  const reason = page.locator('.hint-reason');
  await expect(reason).toHaveText(/\w\.$/);
  const covered = await reason.evaluate((shown) => {
    const { top, bottom } = shown.getBoundingClientRect();
    const kept = document.querySelectorAll('.pile, [data-card], .seat.bottom');
    const boxes = [...kept].map((each) => each.getBoundingClientRect());
    return boxes.filter((box) => box.top < bottom && box.bottom > top).length;
  });
  expect(covered).toBe(0);
  await player.send(1);

  const results = page.getByRole('table', { name: tryout.title });
  await expect(results.getByRole('row', { name: tryout.points }).getByRole('cell').last()).toHaveText(total);
  await audit(page, 'tryout-result');
  await player.press(t.result.tryAgain);
  await expect.poll(() => player.hand()).toEqual(hand);
  await player.press(t.table.menu);
  await player.press(player.link(t.result.toReplay));
  await expect(page.getByRole('status').filter({ hasText: en.trick(10, 12) })).toBeVisible();
});
