import { expect, test } from './fixtures';
import { PHONE } from './player';

test('the passphrase is asked for once, and friends need none', async ({ newPlayer, server }) => {
  await server.kill();
  server.flags = ['--passphrase', '芝麻 open'];
  await server.start();
  const host = await newPlayer({ ...PHONE, chinese: true });
  const friend = await newPlayer(PHONE);
  const { page, t } = host;
  await page.goto('/');
  await host.press(page.getByRole('button', { name: t.home.createRoom }));
  const field = page.getByRole('textbox', { name: t.home.passphrase });
  await field.fill('芝麻');
  await host.press(t.home.goOn);
  await expect(page.getByText(t.refusals.bad_passphrase)).toBeVisible();
  await field.fill('芝麻Open ');
  await host.press(t.home.goOn);
  await page.waitForURL('/r/*');
  await friend.join(page.url(), 'Bo');

  await page.goto('/');
  await host.press(page.getByRole('button', { name: t.home.quickGame }));
  await expect(host.cards.first()).toBeVisible();
});

test('an open page offers a new version after an upgrade, and not after a restart', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  const { page, t } = player;
  await player.join(await server.createRoom({ game: 'classic' }), 'Mei');
  const restart = async () => {
    await server.kill();
    await Promise.all([page.waitForResponse(`${server.url}/`), server.start()]);
  };
  await restart();
  await player.say('Still here');
  await expect(player.button(t.common.newVersion)).toBeHidden();

  // The next release's page differs in the name of its script.
  const next = (await (await fetch(server.url)).text()).replace('/assets/index-', '/assets/index-next');
  await page.route('/', (route) => route.fulfill({ contentType: 'text/html', body: next }));
  await restart();
  await Promise.all([page.waitForEvent('load'), player.press(t.common.newVersion)]);
  await expect(player.button(t.lobby.stand)).toBeVisible();
  await expect(player.button(t.common.newVersion)).toBeHidden();
});

test('an open page plays on from a restored backup', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  await player.startAlone(await server.createRoom({ game: 'classic', pace: 'brisk' }));
  await expect(player.moveButton).toBeVisible();
  const hand = await player.hand();
  server.copy('backup');
  await player.move();

  await server.kill();
  server.copy('restore');
  await server.start();
  await expect.poll(() => player.hand()).toEqual(hand);
  await player.move();
});
