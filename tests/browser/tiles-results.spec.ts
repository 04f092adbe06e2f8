import { audit } from './audit';
import { expect, test } from './fixtures';
import { PHONE } from './player';
import { Puzzler } from './puzzler';
import { zonesADayApart } from './server';

const TIME = /^\d+:\d\d$/;

test('after midnight a win leads to the new day, and the old day’s puzzles warn', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(PHONE));
  const { player, dialog } = puzzler;
  const { page, t } = player;
  const [earlier, later] = zonesADayApart();
  await server.restartIn(earlier);
  const warmup = await server.todays('warmup');
  const pyramid = await server.todays('pyramid');
  await page.clock.install();
  await puzzler.open(warmup);
  await puzzler.tap(server.solve(warmup));
  await expect(player.link(t.tiles.next(t.tiles.levels.pyramid))).toHaveAttribute('href', `/tiles/${pyramid.id}`);
  const sleeper = new Puzzler(await newPlayer(PHONE));
  await sleeper.open(pyramid);
  await expect(sleeper.player.page.getByText(t.tiles.rankedBy)).toBeVisible();

  await server.restartIn(later);
  await sleeper.player.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(sleeper.player.page.getByText(t.tiles.pastDay)).toBeVisible();
  await page.clock.fastForward('24:00:00');
  await player.press(player.link(t.tiles.nextToday(t.tiles.levels.warmup)));
  const todays = await server.todays('warmup');
  await puzzler.face(todays);
  await expect(page.getByText(t.tiles.pastDay)).toHaveCount(0);
  await puzzler.tap(server.solve(todays));
  await player.press(t.days.share);
  await expect(dialog.getByLabel(t.days.shareText)).toHaveValue(new RegExp(t.days.streakOf(2)));

  await puzzler.open(pyramid);
  await expect(page.getByText(t.tiles.pastDay)).toBeVisible();
  await expect(player.button(t.tiles.powerUps.shuffle)).toBeDisabled();
  await audit(page, 'tiles-past-day');
  await player.press(player.link(t.tiles.todays));
  await expect(page).toHaveURL('/tiles');
});

test('a win outlasts a proxy’s 502, and has its time whatever else fails', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(PHONE));
  const { page, t } = puzzler.player;
  const puzzle = await server.todays('warmup');
  await puzzler.open(puzzle);
  await page.route('**/api/**', (route) => route.fulfill({ status: 502, json: { error: 'Bad Gateway' } }));
  await puzzler.tap(server.solve(puzzle));
  await expect(page.getByText(t.tiles.queued)).toBeVisible();
  await page.route('**/{players,solutions}', (route) => route.continue());
  await expect(puzzler.dialog.getByRole('definition')).toHaveText([TIME, '0', '1']);
});

test('the hub shows no streak that the server hasn’t given', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(PHONE));
  const { page, t } = puzzler.player;
  const puzzle = await server.todays('warmup');
  await puzzler.open(puzzle);
  await puzzler.tap(server.solve(puzzle));
  await expect(page.locator('tr[aria-current=true]')).toBeVisible();
  for (const failing of ['**/api/**', '**/session', '**/me/puzzles']) {
    await page.route(failing, (route) => route.abort());
    await page.goto('/tiles');
    await expect(page.getByText(t.refusals.offline)).toBeVisible();
    await expect(page.getByRole('definition')).toHaveText(['–', '–', '–']);
    await page.unroute(failing);
  }
  await puzzler.player.press(t.room.tryAgain);
  await expect(page.getByRole('definition').first()).toHaveText('1');
});

test('a win in the archive says that the leaderboard is of the puzzle’s own day', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(PHONE));
  const { player, dialog } = puzzler;
  const { page, t } = player;
  const puzzle = await server.puzzle(`${new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10)}-warmup`);
  await puzzler.open(puzzle);
  await puzzler.tap(server.solve(puzzle));
  await expect(dialog).toContainText(t.tiles.nobodyOnTheDay.everyone);
  await page.goto(`/tiles/archive/${puzzle.date}`);
  await player.press(t.tiles.leaderboardOf(t.tiles.levels.warmup));
  await player.press(t.tiles.scopes.friends);
  await expect(dialog).toContainText(t.tiles.nobodyOnTheDay.friends);
});

test('a solved puzzle opens on its result, with or without the winning attempt', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer(PHONE));
  const { player, dialog } = puzzler;
  const { page, t } = player;
  const puzzle = await server.todays('warmup');
  const moves = server.solve(puzzle);
  await puzzler.open(puzzle);
  await puzzler.tap(moves);
  await expect(page.locator('tr[aria-current=true]')).toBeVisible();
  await page.reload();
  await expect(dialog.getByRole('definition')).toHaveText([TIME, '0', '1']);

  // Without its saved attempt, this browser is like another device of the same guest.
  await page.evaluate(() => localStorage.removeItem('paizhuo.attempts'));
  await puzzler.open(puzzle);
  await expect(dialog).toHaveAccessibleName(t.tiles.solved);
  await expect(dialog.getByRole('definition')).toHaveText([TIME, '0', '1']);
  await player.press(t.common.close);
  await puzzler.tap(moves.slice(0, 3));
  await expect(page.getByRole('timer')).toHaveCount(0);
  await audit(page, 'tiles-solved');
  await player.press(t.tiles.seeResult);
  await expect(page.locator('tr[aria-current=true]')).toBeVisible();
});
