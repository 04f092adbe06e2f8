import { record as en } from '../../web-client/src/i18n/en/record';
import { record as zh } from '../../web-client/src/i18n/zh/record';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { pageFaults } from './page-faults';
import { PHONE } from './player';

test('a stranger finds a listed room, and both have a record afterwards', async ({ newPlayer, server }) => {
  const host = await newPlayer(PHONE);
  const stranger = await newPlayer({ width: 360, height: 520, touch: true, chinese: true, elder: true });
  const { page, t } = stranger;
  const listSwitch = host.page.getByRole('switch', { name: host.t.lobby.list });
  const tables = page.getByRole('region', { name: t.home.openTables });
  const link = await server.createRoom({
    game: 'classic',
    pace: 'lockstep',
    ai_level: 'easy',
    rules: { max_hands: 1 },
  });
  await host.join(link, 'Mei');
  await host.press(listSwitch);
  await expect(listSwitch).toBeChecked();
  await audit(host.page, 'listed-lobby');

  await page.goto('/');
  await expect(tables).toContainText(t.home.freeSeats(3));
  await expect(page.locator('.button.primary')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(pageFaults, { smallest: 18, tap: 44 })).toEqual([]);
  await audit(page, 'open-tables');
  await stranger.press(tables.getByRole('link', { name: 'Mei' }));
  await stranger.giveName('小波');
  await stranger.press(t.lobby.sitAt(t.room.seats[2] ?? ''));
  await expect(stranger.button(t.lobby.sitAt(t.room.seats[1] ?? ''))).toBeVisible();
  await host.press(host.t.lobby.start);
  await stranger.press(t.comfort.more);
  for (const player of [stranger, host]) await player.press(player.t.room.auto);
  await expect(host.button(host.t.result.playAgain)).toBeVisible();

  await page.goto('/history');
  await expect(page.getByRole('row', { name: 'Mei' })).toContainText(/[01] \/ 1/);
  await expect(page.getByText(zh.rooms)).toHaveCount(0);
  expect(await page.evaluate(pageFaults, { smallest: 18, tap: 44 })).toEqual([]);
  await audit(page, 'record-elder');

  await host.page.goto('/');
  await host.press(host.page.getByRole('button', { name: host.t.home.createRoom }));
  await expect(listSwitch).toBeChecked({ checked: false });
  const second = host.page.url();
  await host.page.goto('/history');
  await expect(host.page.getByText(en.noMatch)).toBeVisible();
  await audit(host.page, 'record');
  await host.press(host.link(en.enter).first());
  await expect(host.page).toHaveURL(second);
});
