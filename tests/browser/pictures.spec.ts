import { readFileSync } from 'node:fs';
import { picture as en } from '../../web-client/src/i18n/en/picture';
import { picture as zh } from '../../web-client/src/i18n/zh/picture';
import type { ScoreSheet } from '../../web-client/src/protocol';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { openPicture, playHand } from './picture';
import { LAPTOP, PHONE } from './player';
import { Puzzler } from './puzzler';

test('giving up has a result, whose picture is saved, sent and scanned', async ({ newPlayer, server }) => {
  const player = await newPlayer(LAPTOP);
  const { page, t } = player;
  const puzzler = new Puzzler(player);
  const puzzle = await server.todays('pyramid');
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void Object.assign(window, { sent: data?.files?.[0]?.size });
  });
  await puzzler.open(puzzle);
  await puzzler.fillDock();
  await player.press(t.tiles.giveUp);
  await expect(puzzler.dialog).toContainText(en.diedOn(1));
  await player.press(t.tiles.retry);
  await puzzler.face(puzzle);
  await puzzler.tap(server.solve(puzzle).slice(0, 24));
  await puzzler.fillDock();
  const left = parseInt((await page.getByText(/^\d+ left$/).textContent()) ?? '');
  const cleared = t.tiles.progress(Math.floor((100 * (puzzle.tiles.length - left)) / puzzle.tiles.length));
  await player.press(t.tiles.giveUp);
  await audit(page, 'tiles-lost');

  const { image, alt, link, bytes } = await openPicture(player, 'loss');
  expect(alt).toContain(`${cleared} · ${en.diedOn(2)}`);
  expect(link).toBe(`${server.url}/tiles/${puzzle.id}`);
  await expect(page.locator('.warning code')).toBeVisible();
  await audit(page, 'picture-loss');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press(player.link(en.save))]);
  expect(readFileSync(await download.path()).equals(bytes)).toBe(true);
  await player.press(en.send);
  expect(await page.evaluate('sent')).toBe(bytes.length);

  await page.keyboard.press('Escape');
  await expect(image).toHaveCount(0);
  await expect(player.button(t.days.share)).toBeFocused();
});

test('in WeChat, a win’s picture is for a long press, and leads to the public URL', async ({ newPlayer, server }) => {
  const origin = 'https://a-rather-long-name-for-a-family-server.example:8443';
  server.flags = ['--public-url', origin];
  await server.kill();
  await server.start();
  const player = await newPlayer({ ...PHONE, chinese: true });
  const { page, t } = player;
  const puzzler = new Puzzler(player);
  const puzzle = await server.todays('warmup');
  await page.addInitScript(() => Object.defineProperty(navigator, 'userAgent', { value: 'MicroMessenger/8.0' }));
  await puzzler.open(puzzle);
  await puzzler.tap(server.solve(puzzle));
  await page.getByLabel(t.common.yourName).fill('外婆家的小梅');
  await player.press(t.home.save);
  await expect(page.locator('tr[aria-current=true]')).toContainText('外婆家的小梅');

  const { alt, link } = await openPicture(player, 'win');
  expect(alt).toContain(`外婆家的小梅 · ${puzzle.date} · ${t.tiles.won}`);
  expect(link).toBe(`${origin}/tiles/${puzzle.id}`);
  await expect(page.getByText(zh.hold)).toBeVisible();
  await expect(player.link(zh.save).or(page.locator('.warning code'))).toHaveCount(0);
  await audit(page, 'picture-win');
});

test('a hand’s and a match’s pictures lead to the replay and the score sheet', async ({ newPlayer, server }) => {
  const player = await newPlayer({ ...PHONE, chinese: true });
  const { page, t } = player;
  const name = '外婆家的小梅和她的老伙计们一起来打升级啦';
  const rules = { max_hands: 2 };
  await player.startAlone(
    await server.createRoom({ game: 'classic', rules, pace: 'lockstep', ai_level: 'easy' }),
    name,
  );
  await page.evaluate(playHand, 1);
  await expect(player.button(t.result.nextHand)).toBeVisible();
  const hand = await openPicture(player, 'hand');
  expect(hand.alt).toContain(name);
  expect(hand.alt).toMatch(/^经典升级 · /);
  await player.press(t.common.close);

  await page.evaluate(playHand, 2);
  await expect(player.button(t.result.playAgain)).toBeVisible();
  const match = await openPicture(player, 'match');
  const path = match.link?.replace(server.url, '') ?? '';
  const sheet = (await (await page.request.get(`/api/v1${path.replace('match', 'matches')}`)).json()) as ScoreSheet;
  expect(hand.link).toBe(`${server.url}/replay/${sheet.hands[0]?.record}?seat=0`);
  expect(hand.alt).toContain(zh.attackersTook(sheet.hands[0]?.total ?? NaN));

  const stranger = await newPlayer({ ...PHONE, chinese: true });
  await stranger.page.goto(path);
  const fromSheet = await openPicture(stranger, 'sheet');
  expect([fromSheet.alt, fromSheet.link]).toEqual([match.alt, match.link]);
  await stranger.page.goto(hand.link ?? '');
  await stranger.press(t.table.menu);
  const fromReplay = await openPicture(stranger, 'replay');
  expect([fromReplay.alt, fromReplay.link]).toEqual([hand.alt, hand.link]);
});
