import type { Card } from '../../web-client/src/protocol';
import { audit } from './audit';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { collectNews, sitScripted, tapCards } from './scripted';

const list = (cards: string) => cards.split(' ');
const pairs = (cards: string) => list(cards).flatMap((card) => [card, card]);

const TRACTOR = pairs('HA HK HQ HJ H0 H9 H8 H7');
const MINE = [...pairs('H2 SA D9 D4'), 'S3', ...TRACTOR];
const KITTY = pairs('C3 C4 C5 C6');
/** North's plays, trick by trick. */
const NORTH = [['SK'], pairs('DA'), pairs('SQ'), pairs('C2 C7 C8 C9 C0 CJ CQ CK'), pairs('CA'), pairs('DK')];
/** West and South each hold one of these, and so no pair. */
const SHARED = list('JK jk S2 D2 H3 H4 H5 H6 S4 S5 S6 S7 S8 S9 S0 SJ D3 D5 D6 D7 D8 D0 DJ DQ');

const northsDeal = ['C2', 'C2', ...NORTH.flat().filter((card) => card !== 'C2')];
const HANDS = [MINE, northsDeal, [...SHARED, 'S3'], [...SHARED, 'SK']];

test.use({ deck: [...MINE.flatMap((_, round) => HANDS.map((hand) => hand[round])), ...KITTY].join(' ') });

/** Draws a finger along the hand, from the first of one card to the last of another. */
async function swipe({ page }: Player, first: Card, last: Card) {
  const touch = await page.context().newCDPSession(page);
  for (const [type, card] of [
    ['touchStart', page.locator(`[data-card="${first}"]`).first()],
    ['touchMove', page.locator(`[data-card="${last}"]`).last()],
  ] as const) {
    const box = await card.boundingBox();
    if (!box) throw new Error('the card is not on the screen');
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: box.x + 12, y: box.y + 16 }] });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a Tractor hand on a phone has an overridden declaration, a failed throw and a tractor', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer({ width: 360, height: 520, touch: true });
  const { page, t } = player;
  const status = page.locator('.actions p');
  const raised = page.locator('[data-card][aria-pressed=true]');
  const link = await server.createRoom({
    game: 'tractor',
    pace: 'lockstep',
    rules: { throw_penalty: 'flat', max_hands: 1 },
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.join(link, 'Mei');
  const url = `${link.replace('http', 'ws').replace('/r/', '/api/v1/rooms/')}/ws`;
  await page.evaluate(sitScripted, { url, seat: 1, declare: [['C2']], play: NORTH });
  for (const seat of [2, 3]) await page.evaluate(sitScripted, { url, seat, declare: [], play: [] });
  await player.press(t.lobby.start);
  const news = await collectNews(player);

  await test.step('a pair of hearts overrides North’s club', async () => {
    await player.press(t.table.pass);
    await expect(status).toHaveText('North declared 2 of clubs');
    await player.press('Declare 2 of hearts, 2 of hearts');
    await expect.poll(news).toContain('Mei overrode North · Trumps are hearts');
    for (let held = 3; held <= 25; held++) {
      await expect(player.cards).toHaveCount(held);
      await player.press(t.table.pass);
    }
    // The closing window asks once more.
    await expect(page.getByRole('img', { name: t.table.cardCount(25) })).toHaveCount(3);
    await player.press(t.table.pass);
  });

  await test.step('burying counts cards and points', async () => {
    await expect(player.cards).toHaveCount(33);
    await swipe(player, 'C6', 'C3');
    await expect(status).toHaveText('Bury 8 cards: 8 chosen, 10 points');
    await player.send(8);
  });

  await test.step('a throw is named, and fails', async () => {
    await tapCards(player, list('SA SA S3'));
    await expect(status).toHaveText('Throw: a pair and a single');
    await player.send(1);
    await expect.poll(news).toContain('Mei’s throw failed · Attackers gain 10');
    await player.press(t.table.lastTrick);
    await expect(page.getByRole('dialog')).toContainText(t.table.failed);
    await player.press(t.common.close);
  });

  await test.step('one tap takes a pair that is owed, and a forced pair needs none', async () => {
    await tapCards(player, ['D4']);
    await expect(raised).toHaveCount(2);
    await player.send(2);
    await expect(page.locator('[data-card=SA][aria-pressed=true]')).toHaveCount(2);
    await player.send(2);
  });

  await test.step('a swipe takes a tractor', async () => {
    await expect(status).toHaveText(t.table.yourLead);
    await swipe(player, 'HA', 'H7');
    await expect(status).toHaveText('Tractor');
    await player.send(TRACTOR.length);
  });

  await test.step('North’s last pair takes the kitty four times over', async () => {
    for (const card of ['H2', 'D9']) {
      await tapCards(player, [card, card]);
      await expect(status).toHaveText('Pair');
      await player.send(2);
    }
    await expect(page.locator('.sum')).toHaveText('70 + 10 + 10 × 4 = 120');
    await expect(page.getByText(t.result.penalty(10))).toBeVisible();
    await audit(page, 'result-with-penalty');
    await expect(page.getByText('10 points, ×2 for each card of the last lead')).toBeVisible();
  });

  await test.step('the result keeps its rules when the host picks another game', async () => {
    const classic = page.getByRole('button', { name: t.house.about.classic });
    await player.press(t.table.menu);
    await player.press(classic);
    await expect(classic).toHaveAttribute('aria-pressed', 'true');
    await expect(page.getByRole('dialog', { name: `${t.lobby.games.tractor} · ${t.result.handNo(1)}` })).toBeVisible();
    await player.press(t.common.close);
    await page.reload();
    await expect(page.getByText(t.result.penalty(10))).toBeVisible();
    await expect(page.getByText(t.result.total(80))).toBeVisible();
    await expect(page.getByText('10 points, ×2 for each card of the last lead')).toBeVisible();
    await expect(page.locator('.points dd')).toHaveText('120/160');
  });
});

test('the buttons to declare keep their places, when a pair comes', async ({ newPlayer, server }) => {
  const player = await newPlayer({ width: 360, height: 520, touch: true });
  const { page, t } = player;
  const link = await server.createRoom({ game: 'tractor', pace: 'lockstep' });
  await player.join(link, 'Mei');
  const url = `${link.replace('http', 'ws').replace('/r/', '/api/v1/rooms/')}/ws`;
  for (const seat of [1, 2, 3]) await page.evaluate(sitScripted, { url, seat, declare: [], play: [] });
  await player.press(t.lobby.start);

  const places = new Set<string>();
  const single = 'Declare 2 of hearts';
  const pair = 'Declare 2 of hearts, 2 of hearts';
  for (const [dealt, answer] of [t.table.pass, t.table.pass, single, pair].entries()) {
    await expect(player.cards).toHaveCount(dealt + 1);
    await expect(player.button(dealt ? pair : single)).toBeEnabled();
    if (dealt === 2) await audit(page, 'declaring');
    const buttons = page.locator('.actions button:not(.weaker)');
    places.add(await buttons.evaluateAll((all) => JSON.stringify(all.map((each) => each.getBoundingClientRect()))));
    await player.press(answer);
  }
  await expect(page.locator('.pile').getByRole('img')).toHaveAccessibleName('2 of hearts, 2 of hearts');
  expect(places.size).toBe(1);
});
