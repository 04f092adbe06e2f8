import { audit } from './audit';
import { expect, test } from './fixtures';
import { PHONE } from './player';
import { Puzzler } from './puzzler';

for (const chinese of [false, true]) {
  test(`the rules are shown before the first tap, in ${chinese ? 'Chinese' : 'English'}`, async ({
    newPlayer,
    server,
  }) => {
    const puzzler = new Puzzler(await newPlayer({ ...PHONE, width: 360, height: 520, chinese }));
    const { page, t } = puzzler.player;
    const puzzle = await server.todays('flock');
    const written: string[] = [];
    page.on(
      'request',
      (request) => /POST.*puzzles/.test(request.method() + request.url()) && written.push(request.url()),
    );
    await puzzler.open(puzzle);
    for (const rule of [t.tiles.hint, t.tiles.rankedBy])
      await expect(page.getByText(rule)).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByRole('timer')).toHaveText('0:00');
    await audit(page, `tiles-untouched-${chinese ? 'zh' : 'en'}`);
    expect(written).toEqual([]);

    const field = () => page.locator('[data-area=field]').boundingBox();
    const before = await field();
    await puzzler.fillDock(1);
    await expect(puzzler.player.button(t.tiles.powerUps.shuffle)).toBeEnabled();
    expect(await field()).toEqual(before);
    await expect.poll(() => written).toHaveLength(1);
    await audit(page, `tiles-touched-${chinese ? 'zh' : 'en'}`);
  });
}

test('attempts made offline count once each, and the win has the stopwatch’s time', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(PHONE));
  const { player, dialog } = puzzler;
  const { page, t } = player;
  const puzzle = await server.todays('warmup');
  const moves = server.solve(puzzle);
  await puzzler.open(puzzle);
  await page.route('**/api/v1/puzzles/*/{attempts,solutions}', (route) => route.abort());
  for (const count of [1, 2]) {
    await puzzler.tap(moves.slice(0, count));
    await player.press(t.tiles.restart);
    await player.press(dialog.getByRole('button', { name: t.tiles.restart }));
    await puzzler.open(puzzle);
  }
  await puzzler.tap(moves.slice(0, -1));
  await expect(page.getByRole('timer')).toHaveText('1:20');
  await puzzler.tap(moves.slice(-1));
  await expect(page.getByText(t.tiles.queued)).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(page.locator('tr[aria-current=true] td')).toHaveText(['1', /./, '0', '3', '1:25']);
  await audit(page, 'tiles-counted');
});

test('the stopwatch waits through a long pause', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(PHONE));
  const { page } = puzzler.player;
  await page.clock.install();
  await puzzler.open(await server.todays('pyramid'));
  await puzzler.fillDock(1);
  await expect(page.getByRole('timer')).not.toHaveText('0:00');
  await page.clock.fastForward('10:00:00');
  await expect(page.getByRole('timer')).toHaveText('0:05');
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText('0:05');
});

test('a day that keeps the older rule says so', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(PHONE));
  const { page, t } = puzzler.player;
  const puzzle = await server.todays('warmup');
  await page.route(/\/(progress|leaderboard)$/, async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), from_first_start: true } });
  });
  await puzzler.open(puzzle);
  await expect(page.getByText(t.tiles.rankedFromFirstStart)).toBeVisible();
  await puzzler.tap(server.solve(puzzle));
  await expect(puzzler.dialog.getByText(t.tiles.rankedFromFirstStart)).toBeVisible();
  await expect(puzzler.dialog.getByRole('columnheader', { name: t.tiles.triesColumn })).toHaveCount(0);
});

test('an older page’s waiting win is sent, and its attempt goes on', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(PHONE));
  const { page, t } = puzzler.player;
  const warmup = await server.todays('warmup');
  const pyramid = await server.todays('pyramid');
  const moves = server.solve(pyramid);
  await page.goto('/tiles');
  await page.evaluate((stored) => Object.assign(localStorage, stored) && null, {
    'paizhuo.wins': JSON.stringify([{ id: warmup.id, moves: server.solve(warmup) }]),
    'paizhuo.attempts': JSON.stringify([{ id: pyramid.id, moves: moves.slice(0, 2), tries: 4 }]),
  });
  await page.goto(`/tiles/${warmup.id}`);
  await expect(puzzler.dialog).toContainText(t.tiles.uncounted);
  await page.goto(`/tiles/${pyramid.id}`);
  const answer = page.waitForResponse('**/attempts');
  await puzzler.player.press(puzzler.tile(moves[2] ?? 0));
  expect(await (await answer).json()).toMatchObject({ attempts: 1, ms: 10_000 });
});
