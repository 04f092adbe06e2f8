import { audit } from './audit';
import { expect, test } from './fixtures';
import { LAPTOP, PHONE, Player } from './player';
import { Puzzler } from './puzzler';

test('wins the daily pyramid by fast taps, and is on the leaderboard', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  const { page, t } = player;
  const puzzler = new Puzzler(player);
  const puzzle = await server.todays('pyramid');
  await page.goto('/');
  await player.press(page.getByRole('button', { name: t.home.puzzle }));
  await player.press(page.getByRole('link', { name: t.tiles.levels.pyramid }));
  await puzzler.face(puzzle);
  await expect(page.getByRole('timer')).toBeVisible();
  await puzzler.tap(server.solve(puzzle));

  await page.getByLabel(t.common.yourName).fill('<b>Player</b>');
  await player.press(t.home.save);
  await expect(page.locator('tr[aria-current=true] td')).toHaveText(['1', /^<b>Player<\/b>/, '0', '1', /\d:\d\d/]);
  await player.press(t.tiles.scopes.friends);
  await expect(page.locator('tbody tr')).toHaveCount(1);

  await player.press(t.days.share);
  const shared = new RegExp(`${t.tiles.used(0)}.*\n.*${t.days.streakOf(1)}\n${server.url}/tiles/${puzzle.id}$`);
  await expect(page.getByLabel(t.days.shareText)).toHaveValue(shared);
  await page.goto('/tiles');
  await expect(page.getByRole('link', { name: t.tiles.levels.pyramid }).getByLabel(t.tiles.solved)).toBeVisible();
});

test('an attempt survives a reload, with its power-ups, theme and mute', async ({ newPlayer, server }) => {
  const player = await newPlayer({ ...LAPTOP, chinese: true });
  const { page, t } = player;
  const puzzler = new Puzzler(player);
  await puzzler.open(await server.todays('pyramid'));
  await puzzler.fillDock(5);
  const { undo, move_out, shuffle } = t.tiles.powerUps;
  for (const button of [undo, move_out, shuffle, t.common.sound, t.tiles.menu, '海边']) await player.press(button);
  await page.keyboard.press('Escape');
  const tiles = () => page.getByRole('group', { name: t.tiles.board }).ariaSnapshot();
  const before = await tiles();
  const dock = await page.getByRole('status').textContent();

  await page.reload();
  await expect.poll(tiles).toBe(before);
  await expect(page.getByRole('status')).toHaveText(dock ?? '');
  await expect(player.button(t.tiles.spent(shuffle))).toBeDisabled();
  await expect(player.button(t.common.sound)).toHaveAttribute('aria-pressed', 'false');

  await player.press(t.tiles.restart);
  await player.press(puzzler.dialog.getByRole('button', { name: t.tiles.restart }));
  await puzzler.face(await server.todays('pyramid'));
  await puzzler.fillDock(1);
  await expect(player.button(shuffle)).toBeEnabled();
});

test('a win made offline is sent when the network returns', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(PHONE));
  const { page, t } = puzzler.player;
  const puzzle = await server.todays('warmup');
  await puzzler.open(puzzle);
  await page.context().setOffline(true);
  await puzzler.tap(server.solve(puzzle));
  await expect(page.getByText(t.tiles.queued)).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.locator('tr[aria-current=true]')).toBeVisible();
});

test('a waiting win is sent on a later visit', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(PHONE));
  const { page, t } = puzzler.player;
  const puzzle = await server.todays('warmup');
  await puzzler.open(puzzle);
  await page.context().setOffline(true);
  await puzzler.tap(server.solve(puzzle));
  await expect(page.getByText(t.tiles.queued)).toBeVisible();
  await page.goto('about:blank');
  await page.context().setOffline(false);

  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/solutions', (route) => released.then(() => route.continue()));
  await page.goto(`/tiles/${puzzle.id}`);
  await expect(page.getByText(t.tiles.checking)).toBeVisible();
  release();
  await expect(page.locator('tr[aria-current=true]')).toBeVisible();
});

test('a prank has no power-ups, is told only after losing, and can be started again', async ({ newPlayer, server }) => {
  const joker = await newPlayer(LAPTOP);
  await joker.page.goto('/tiles');
  await joker.press(joker.t.tiles.practice);
  await joker.press(joker.page.getByRole('switch', { name: joker.t.tiles.prank }));
  await expect(joker.page.getByRole('switch', { name: joker.t.tiles.noPowerUps })).toBeChecked();
  await joker.press(joker.t.tiles.getLink);
  const text = joker.page.getByLabel(joker.t.days.shareText);
  await expect(text).toHaveValue(/\/tiles\/p-\w+$/);
  const id = (await text.inputValue()).replace(/.*\//s, '');

  const friend = new Puzzler(await newPlayer({ ...PHONE, chinese: true }));
  const { page, t } = friend.player;
  let asked = false;
  page.on('request', (request) => (asked ||= request.url().endsWith('/solution')));
  const puzzle = await server.puzzle(id);
  await friend.open(puzzle);
  await expect(page.getByText(t.tiles.hasNoPowerUps)).toBeVisible();
  await expect(friend.player.button(t.tiles.powerUps.shuffle)).toHaveCount(0);
  await friend.fillDock(6);
  expect(asked).toBe(false);
  await friend.fillDock();
  await expect(friend.dialog).toContainText(t.tiles.prankedHelp);
  await friend.player.press(t.tiles.retry);
  await expect(page.getByText(t.tiles.left(puzzle.tiles.length), { exact: true })).toBeVisible();
  await expect(friend.dialog).toHaveCount(0);
});

test('a prank that was stored with power-ups keeps them, and says what was proved', async ({ newPlayer, server }) => {
  const friend = new Puzzler(await newPlayer(PHONE));
  const { page, t } = friend.player;
  const puzzle = { ...(await server.practice({ layout: 'pyramid', prank: true })), no_power_ups: undefined };
  await page.route(`**/puzzles/${puzzle.id}`, (route) => route.fulfill({ json: puzzle }));
  await friend.open(puzzle);
  await friend.fillDock();
  await expect(friend.dialog).toHaveAccessibleName(t.tiles.stuck);
  await friend.player.press(t.tiles.giveUp);
  await expect(friend.dialog).toContainText(t.tiles.prankedWithPowerUps);
  await friend.player.press(t.tiles.retry);
  await friend.face(puzzle);
  await friend.fillDock(1);
  await expect(friend.player.button(t.tiles.powerUps.shuffle)).toBeEnabled();
});

test('an honest deal can go without power-ups too', async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page, t } = player;
  await page.goto('/tiles');
  await player.press(t.tiles.practice);
  await player.press(page.getByRole('switch', { name: t.tiles.noPowerUps }));
  await player.press(t.tiles.deal);
  await expect(page.getByText(t.tiles.hasNoPowerUps)).toBeVisible();
  await audit(page, 'tiles-no-power-ups');
});

test('two tabs play one attempt, even if one has missed the other’s moves', async ({ newPlayer, server }) => {
  const older = new Puzzler(await newPlayer(LAPTOP));
  const { page, t } = older.player;
  const newer = new Puzzler(new Player(await page.context().newPage(), LAPTOP));
  const puzzle = await server.todays('pyramid');
  const moves = server.solve(puzzle);
  const dockOf = ({ player }: Puzzler) => player.page.getByRole('status').textContent();
  // A tab marked `asleep` gets no `storage` events, like one in a phone's background.
  await page.addInitScript(() =>
    addEventListener('storage', (event) => 'asleep' in window && event.stopImmediatePropagation()),
  );
  await older.open(puzzle);
  await newer.open(puzzle);
  await newer.tap(moves.slice(0, 5));
  await expect.poll(() => dockOf(older)).toBe(await dockOf(newer));

  await page.evaluate(() => Object.assign(window, { asleep: true }));
  await newer.tap(moves.slice(5, 40));
  await older.player.press(older.tile(moves[5] ?? 0));
  await expect.poll(() => dockOf(older)).toBe(await dockOf(newer));
  await newer.player.page.reload();
  await newer.tap(moves.slice(40));
  await expect(newer.dialog).toHaveAccessibleName(t.tiles.won);
});

test('a double tap takes one tile', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(PHONE));
  const { page } = puzzler.player;
  const puzzle = await server.todays('warmup');
  await puzzler.open(puzzle);
  const lower = (await puzzler.tile(0).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const overlap = { x: lower.x + lower.width / 2, y: lower.y + lower.height / 4 };
  // The taps carry their own timestamps, so a slow machine can't turn them into two single taps.
  const input = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  async function tapAfter(seconds: number) {
    const timestamp = began + seconds;
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [overlap], timestamp });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  await tapAfter(0);
  await expect(puzzler.tile(0)).toBeEnabled();
  await tapAfter(0.15);
  await expect(page.locator('[data-tile].dock')).toHaveCount(1);
  await tapAfter(0.6);
  await expect(page.locator('[data-tile].dock')).toHaveCount(2);
});

test('yesterday’s solution can be watched from the archive, and today’s can’t', async ({ newPlayer, server }) => {
  const player = await newPlayer(LAPTOP);
  const { page, t } = player;
  await page.goto(`/tiles/${(await server.todays('warmup')).id}/solution`);
  await expect(page.getByText(t.tiles.tooEarly)).toBeVisible();

  await page.goto('/tiles/archive');
  await player.press(t.tiles.leaderboardOf(t.tiles.levels.warmup));
  await player.press(page.getByRole('link', { name: t.tiles.watch }));
  for (const speed of [1, 2]) await player.press(t.tiles.speed(speed));
  await expect(page.getByText(t.tiles.left(0), { exact: true })).toBeVisible();
  await player.press(t.tiles.stepBack);
  await expect(page.getByText(t.tiles.left(3), { exact: true })).toBeVisible();
});

test('the keyboard moves among the tiles and picks them', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(LAPTOP));
  const { page } = puzzler.player;
  const puzzle = await server.todays('pyramid');
  const at = (x: number) => puzzler.tile(puzzle.tiles.findIndex((tile) => tile.x === x && tile.y === 56));
  await puzzler.open(puzzle);
  await at(12).focus();
  await page.keyboard.press('ArrowRight');
  const name = await at(20).getAttribute('aria-label');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText(`${name}.`);
  await expect(page.locator('[data-tile]:enabled:focus')).toHaveCount(1);
});

test('a daily board is shown only once its rule is known', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  const { page, t } = player;
  const puzzle = await server.todays('warmup');
  await page.route('**/progress', (route) => route.abort());
  await page.goto(`/tiles/${puzzle.id}`);
  await expect(page.getByRole('heading', { name: t.tiles.cannotLoad })).toBeVisible();
  await page.unroute('**/progress');
  await page.locator('section.paper button').tap();
  await expect(page.getByRole('timer')).toBeVisible();
});
