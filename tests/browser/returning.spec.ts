import type { WebSocketRoute } from '@playwright/test';
import { expect, test } from './fixtures';
import { LAPTOP, PHONE } from './player';

test('a restarted server puts the player back with no click', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  await player.startAlone(await server.createRoom({ game: 'classic', pace: 'brisk' }));
  await player.move();
  await expect(player.moveButton).toBeVisible();
  const hand = await player.hand();

  await server.kill();
  const banner = player.page.getByText(player.t.room.reconnecting);
  await expect(banner).toBeVisible();
  await server.start();
  await expect(banner).toBeHidden();
  expect(await player.hand()).toEqual(hand);
  await player.move();
});

test('the cookie brings the seat back when storage is wiped, and a name alone does not', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer(PHONE);
  const namesake = await newPlayer(PHONE);
  const link = await server.createRoom({ game: 'classic', pace: 'brisk' });
  await player.startAlone(link, 'Mei');
  await expect(player.moveButton).toBeVisible();
  const hand = await player.hand();
  await player.page.evaluate(() => localStorage.clear());
  await player.page.goto('about:blank');

  await namesake.page.goto(link);
  await namesake.giveName('Mei');
  await expect(namesake.page.getByText(namesake.t.table.spectating)).toBeVisible();
  await expect(namesake.cards).toHaveCount(0);

  await player.page.goto(link);
  await expect.poll(() => player.hand()).toEqual(hand);
});

test('the AI covers an absent player, and hands the seat back', async ({ newPlayer, server }) => {
  const host = await newPlayer(LAPTOP);
  const friend = await newPlayer(PHONE);
  const link = await server.createRoom({ game: 'classic', pace: 'brisk', rules: { first_banker: 1 } });
  await host.join(link, 'Mei');
  await friend.join(link, 'Bo');
  await host.press(host.t.lobby.start);
  await friend.page.goto('about:blank');

  await expect(host.page.getByText(host.t.table.isAway('Bo'))).toBeVisible();
  await host.press(host.t.room.cover);
  await expect(host.moveButton).toBeVisible();
  await friend.page.goto(link);
  await expect(friend.cards).toHaveCount(11);
  await expect(friend.button(friend.t.room.auto)).toHaveAttribute('aria-pressed', 'false');
});

test('the host gives a latecomer an AI’s seat, and can remove them', async ({ newPlayer, server }) => {
  const host = await newPlayer(LAPTOP);
  const late = await newPlayer(PHONE);
  const link = await server.createRoom({ game: 'classic', pace: 'brisk' });
  await host.startAlone(link);
  await late.page.goto(link);
  await late.giveName('Bo');

  await host.press(host.t.table.menu);
  await host.press(host.t.room.give('AI West'));
  await expect(late.cards.first()).toBeVisible();
  await host.press(host.t.room.removeWho('Bo'));
  await host.press(host.t.room.remove);
  await expect(late.page.getByText(late.t.refusals.removed)).toBeVisible();
});

test('a deal that was left for a week says whom it waits for, and goes on when they are back', async ({
  newPlayer,
  server,
}) => {
  const host = await newPlayer({ ...PHONE, chinese: true });
  const friend = await newPlayer(PHONE);
  const link = await server.createRoom({ game: 'classic', rules: { first_banker: 1 } });
  await host.join(link, 'Mei');
  await friend.join(link, 'Bo');
  await friend.page.goto('about:blank');
  await host.press(host.t.lobby.start);
  await expect(host.cards.first()).toBeVisible();
  await server.kill();
  server.skipAWeek();
  await server.start();

  await expect(host.page.getByText(host.t.table.isAway('Bo'))).toBeVisible();
  await expect(host.page.getByRole('button', { name: host.t.room.cover })).toBeVisible();
  await friend.page.goto(link);
  await expect(host.cards).toHaveCount(12);
  await expect(host.page.getByText(host.t.table.isAway('Bo'))).toBeHidden();
});

test('the tricks that were played while the network was down can be looked at', async ({ newPlayer, server }) => {
  const host = await newPlayer(LAPTOP);
  const friend = await newPlayer(PHONE);
  let down = false;
  let socket: WebSocketRoute | undefined;
  await friend.page.routeWebSocket(/\/ws$/, (route) => (down ? route.close() : (socket = route).connectToServer()));
  const link = await server.createRoom({ game: 'classic', pace: 'brisk', rules: { first_banker: 0 } });
  await host.join(link, 'Mei');
  await friend.join(link, 'Bo');
  await host.press(host.t.lobby.start);
  await friend.press(friend.t.room.auto);
  await expect(host.page.locator('.seat', { hasText: 'Bo' })).toContainText(host.t.room.auto);
  await host.move();

  down = true;
  await socket?.close();
  await host.move();
  await host.move();
  await expect(host.moveButton).toBeVisible();
  down = false;
  await friend.press(friend.t.table.missed(2));
  await expect(friend.page.getByRole('dialog').getByRole('listitem')).toHaveCount(8);
});

test('a move that the network holds up says so, and is played when it gets through', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  const { page, t } = player;
  let network = Promise.resolve();
  await page.routeWebSocket(/\/ws$/, (route) => {
    const upstream = route.connectToServer();
    route.onMessage((message) => network.then(() => upstream.send(message)));
  });
  await player.startAlone(await server.createRoom({ game: 'classic', pace: 'brisk', rules: { first_banker: 1 } }));
  await player.press(t.table.hint);
  await expect(player.moveButton).toBeEnabled();

  let mend = () => {};
  network = new Promise((resolve) => (mend = resolve));
  await player.press(player.moveButton);
  await expect(page.getByText(t.table.sending)).toBeVisible();
  mend();
  await expect(player.cards).toHaveCount(11);
  await expect(page.getByText(t.table.sending)).toBeHidden();
});

test('pages that were opened with no network come by themselves when it is back', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  const { page, t } = player;
  const history = page.locator('a[href="/history"]');
  await player.join(await server.createRoom({ game: 'classic' }), 'Mei');
  await page.goto('/');

  // The first attempt can't fetch the page's script, and the second can't fetch its data.
  for (let visit = 0; visit < 2; visit++) {
    await expect(history).toBeVisible();
    await page.context().setOffline(true);
    await player.press(history);
    await player.press(t.room.tryAgain);
    await expect(page.getByText(t.refusals.offline).first()).toBeVisible();
    await page.context().setOffline(false);
    await expect(page.getByText(t.history.none)).toBeVisible();
    await player.press(page.locator('a[href="/"]').first());
  }
});

test('rules that could not be fetched can be tried again, and the seat is kept', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  const { page, t } = player;
  await player.join(await server.createRoom({ game: 'classic' }), 'Mei');
  await page.route('**/Guide-*.js', (route) => route.abort());
  await player.press(t.house.howToPlay);
  await expect(page.getByText(t.refusals.offline)).toBeVisible();
  await page.unrouteAll();
  await player.press(t.room.tryAgain);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(player.button(t.lobby.stand)).toBeVisible();
  await player.press(t.house.howToPlay);
  await expect(page.getByRole('dialog').getByRole('img').first()).toBeVisible();
});
