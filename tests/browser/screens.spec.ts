import { replay as en } from '../../web-client/src/i18n/en/replay';
import { replay as zh } from '../../web-client/src/i18n/zh/replay';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { PHONE } from './player';
import { Puzzler } from './puzzler';

// Runs axe on the screens that no other test checks. $PAIZHUO_CHINESE shows them in Chinese.
const DEVICE = { ...PHONE, touch: false, chinese: Boolean(process.env.PAIZHUO_CHINESE) };

test('axe finds no fault on the way to a table and at it', async ({ newPlayer, server }) => {
  const player = await newPlayer(DEVICE);
  const { page, t } = player;
  await page.goto('/');
  await audit(page, 'home');
  await page.setViewportSize({ width: 360, height: 520 });
  await expect(player.link(t.home.dailyDeal)).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(DEVICE);
  await player.press(player.link(t.house.howToPlay));
  await expect(page.getByRole('article')).toBeVisible();
  await audit(page, 'rules');
  await page.goto('/r/nosuchroom');
  await expect(page.getByText(t.room.unknown)).toBeVisible();
  await audit(page, 'no-room');

  const rules = { max_hands: 1, first_banker: 0 };
  await page.goto(await server.createRoom({ game: 'tractor', pace: 'lockstep', ai_level: 'normal', rules }));
  await expect(player.button(t.room.enter)).toBeVisible();
  await audit(page, 'name');
  await player.giveName('Mei');
  await player.press(t.lobby.addAiAt(t.room.seats[1] ?? ''));
  await player.press(page.getByRole('button', { name: t.house.title }));
  await audit(page, 'lobby');
  await player.press(t.lobby.start);
  await expect(player.button(t.table.pass)).toBeEnabled();
  await audit(page, 'dealing');
  for (const opener of [t.table.menu, t.room.chat]) {
    await player.press(opener);
    await audit(page, opener === t.table.menu ? 'menu' : 'chat');
    await player.press(t.common.close);
  }
  await player.press(t.room.auto);
  await expect(page.getByRole('region', { name: t.result.matchOver })).toBeVisible();
  await audit(page, 'result');
  await player.press(player.link(t.result.scores));
  await expect(player.link(t.history.replayOf(1))).toBeVisible();
  await audit(page, 'score-sheet');
  const sheet = page.url();
  await player.press(player.link(t.history.replayOf(1)));
  await player.press((DEVICE.chinese ? zh : en).back);
  await expect(page).toHaveURL(sheet);
  await page.goto('/history');
  await expect(player.link(t.history.scoreSheet)).toBeVisible();
  await audit(page, 'history');
});

test('axe finds no fault in the tile puzzle', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(DEVICE));
  const { page, t } = puzzler.player;
  const puzzle = await server.todays('warmup');
  await puzzler.open(puzzle);
  await audit(page, 'tiles');
  await puzzler.tap(server.solve(puzzle));
  await expect(page.locator('tr[aria-current=true]')).toBeVisible();
  await audit(page, 'tiles-won');
  await page.goto('/tiles');
  await expect(page.getByLabel(t.tiles.solved)).toBeVisible();
  await audit(page, 'tiles-hub');
  await page.goto('/tiles/archive');
  await expect(page.getByRole('link', { name: t.tiles.levels.pyramid })).toBeVisible();
  await audit(page, 'tiles-archive');
});

test('a first visit loads under 150 KB', async ({ newPlayer }) => {
  const player = await newPlayer(DEVICE);
  await player.page.goto('/', { waitUntil: 'networkidle' });
  await expect(player.link(player.t.home.dailyDeal)).toBeVisible();
  const bytes = await player.page.evaluate(() =>
    ['navigation', 'resource']
      .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
  );
  console.log(`The first load is ${bytes} bytes.`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(150_000);
});
