import { expect, test } from './fixtures';
import { LAPTOP, PHONE } from './player';

test('markup in names and chat stays text', async ({ newPlayer, server }) => {
  const writer = await newPlayer(PHONE);
  const reader = await newPlayer(LAPTOP);
  const name = '<b>阿明</b> & مرحبا';
  const line = '<img src=x alt=""><i>好牌</i>';
  const link = await server.createRoom({ game: 'classic' });
  await writer.join(link, name);
  await reader.join(link, 'Mei');
  await writer.say(line);

  await expect(reader.page.getByText(name, { exact: true })).toBeVisible();
  await reader.press(reader.t.room.unread(1));
  await expect(reader.page.getByRole('log')).toContainText(line);
  await expect(reader.page.locator('b, i, img')).toHaveCount(0);
});

test('an empty or endless name is refused in the player’s language', async ({ newPlayer, server }) => {
  const player = await newPlayer({ ...PHONE, chinese: true });
  const link = await server.createRoom({ game: 'classic' });
  for (const name of ['   ', '牌'.repeat(100)]) {
    await player.page.goto(link);
    await player.giveName(name);
    await expect(player.page.getByText(player.t.refusals.bad_name)).toBeVisible();
  }
  await player.giveName('阿明');
  await expect(player.button(player.t.lobby.stand)).toBeVisible();
});

test('an unknown room or page says so and leads home, where a typed code works', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  const { page, t } = player;
  await page.goto('/nowhere');
  await expect(page.getByRole('heading', { name: t.common.noPage })).toBeVisible();
  await page.goto('/r/zzzzzzzzzz');
  await expect(page.getByRole('heading', { name: t.room.unknown })).toBeVisible();
  await player.press(page.getByRole('link', { name: t.common.home }));

  const link = await server.createRoom({ game: 'classic' });
  await page.getByLabel(t.home.code).fill(` ${link.slice(-10, -5)}-${link.slice(-5)} `.toUpperCase());
  await player.press(t.home.join);
  await expect(page).toHaveURL(link);
  await expect(page.getByRole('heading', { name: t.room.askName })).toBeVisible();
});

test('the link is copied without the clipboard API, and the host is told that it is local', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer(LAPTOP);
  await player.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  const link = await server.createRoom({ game: 'classic' });
  await player.join(link, 'Mei');
  await expect(player.page.getByText('This link opens only on this computer')).toBeVisible();
  await player.press(player.t.lobby.copy);
  await player.press(player.t.room.chat);
  await player.page.getByLabel(player.t.room.message).press('ControlOrMeta+v');
  await expect(player.page.getByLabel(player.t.room.message)).toHaveValue(link);
});

test('the language can be switched, and the choice is kept', async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.page.goto('/');
  await player.press('中文');
  await player.page.reload();
  await expect(player.page.getByText('快速开始')).toBeVisible();
  await expect(player.page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
});

test('an old browser is told so', async ({ newPlayer }) => {
  const { page } = await newPlayer(PHONE);
  await page.addInitScript(() => Object.defineProperty(navigator, 'userAgent', { value: 'Chrome/78.0' }));
  await page.goto('/');
  await expect(page.getByText('This browser is too old')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('someone turned away by a lock gets in without a refresh once it is lifted', async ({ newPlayer, server }) => {
  const host = await newPlayer(LAPTOP);
  const late = await newPlayer(PHONE);
  const link = await server.createRoom({ game: 'classic' });
  const lock = host.page.getByRole('switch', { name: host.t.lobby.lock });
  await host.join(link, 'Mei');
  await host.press(lock);
  await expect(lock).toBeChecked();
  await late.page.goto(link);
  await late.giveName('Bo');
  await expect(late.page.getByText(late.t.refusals.room_locked)).toBeVisible();

  await host.press(lock);
  await expect(lock).not.toBeChecked();
  await late.press(late.t.room.tryAgain);
  await expect(late.button(late.t.lobby.stand)).toBeVisible();
});
