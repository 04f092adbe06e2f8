import { groups as en } from '../../web-client/src/i18n/en/groups';
import { groups as zh } from '../../web-client/src/i18n/zh/groups';
import type { Group, Guest } from '../../web-client/src/protocol';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { PHONE } from './player';
import { zonesADayApart, type Server } from './server';

async function post<T>(server: Server, path: string, body: object, token = ''): Promise<T> {
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(`${server.url}/api/v1${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  expect(response.ok).toBe(true);
  return (await response.json()) as T;
}

test('a group is made, joined by one tap, gains a sheep, and is run by its owner', async ({ newPlayer, server }) => {
  await server.restartIn(zonesADayApart()[0]);
  const mei = await newPlayer(PHONE);
  const lan = await newPlayer({ ...PHONE, chinese: true });
  const dialog = mei.page.getByRole('dialog');
  await mei.page.goto('/tiles');
  await mei.press(en.newGroup);
  await mei.page.getByLabel(en.name).fill('<b>Wangs</b>');
  await mei.press(en.create);
  await expect(mei.page.getByText(en.noSheep)).toBeVisible();
  await mei.press(en.invite);
  await expect(dialog.getByRole('img', { name: en.qr })).toBeVisible();
  const link = await dialog.getByLabel(en.link, { exact: true }).inputValue();

  await lan.page.goto(new URL(link).pathname);
  await expect(lan.page.getByRole('heading', { name: '<b>Wangs</b>' })).toBeVisible();
  await audit(lan.page, 'group-invitation');
  await lan.page.reload();
  await expect(lan.page.getByText(zh.size(1))).toBeVisible();
  await lan.page.getByLabel(lan.t.common.yourName).fill('小兰');
  await lan.press(zh.join);
  await lan.press(lan.link(zh.play));
  await expect(lan.page.getByText(zh.wonToday(0, 2))).toBeVisible();

  const warmup = await server.todays('warmup');
  const token = await lan.page.evaluate(() => JSON.parse(localStorage.getItem('paizhuo.token') ?? '') as string);
  await post(server, `/puzzles/${warmup.id}/solutions`, { moves: server.solve(warmup) }, token);
  await mei.page.goto('/tiles');
  await expect(mei.page.getByRole('list', { name: en.flock })).toHaveText('小兰');
  await expect(mei.page.getByText(en.turnout(1, 1))).toBeVisible();
  await mei.press(mei.t.tiles.leaderboardOf(mei.t.tiles.levels.warmup));
  await expect(dialog.getByText(en.turnout(1, 1))).toBeVisible();
  const narrowed = mei.page.waitForResponse(/leaderboard\?group=/);
  await mei.press(dialog.getByRole('button', { name: /Wangs/ }));
  expect((await narrowed).ok()).toBe(true);
  await mei.press(mei.t.common.close);
  await mei.press(en.weekBoard);
  await expect(dialog.getByRole('row', { name: /小兰/ })).toBeVisible();
  await mei.press(en.periods.lastWeek);
  await expect(dialog.getByText(en.nobody.lastWeek)).toBeVisible();
  await mei.press(mei.t.common.close);

  await mei.press(mei.page.getByRole('link', { name: /Wangs/ }));
  await mei.press(en.rename);
  await mei.page.getByLabel(en.name).fill('老王家');
  await mei.press(dialog.getByRole('button', { name: mei.t.home.save }));
  await mei.press(en.removeName('小兰'));
  await mei.press(en.remove);
  await expect(mei.page.getByRole('switch', { name: en.open })).not.toBeChecked();
  await expect(mei.page.getByText(en.nobody.today)).toBeVisible();
  await lan.page.goto(new URL(link).pathname);
  await expect(lan.page.getByRole('heading', { name: '老王家' })).toBeVisible();
  await expect(lan.page.getByText(lan.t.refusals.group_closed)).toBeVisible();

  await mei.press(en.leave);
  await expect(dialog.getByText(en.confirmLeaveAsLast)).toBeVisible();
  await mei.press(dialog.getByRole('button', { name: en.leave }));
  await expect(mei.page).toHaveURL('/tiles');
  await lan.page.reload();
  await expect(lan.page.getByText(zh.noGroup)).toBeVisible();
});

test('a full group’s flock fits a small phone in large print', async ({ newPlayer, server }) => {
  await server.restartIn(zonesADayApart()[0]);
  const warmup = await server.todays('warmup');
  const moves = server.solve(warmup);
  const names = ['奶奶', 'Bartholomew Featherstonehaugh Jr', '隔壁老王', 'Mei'];
  const guests = await Promise.all(
    Array.from({ length: 99 }, (_, place) => post<Guest>(server, '/players', { name: names[place % names.length] })),
  );
  const { id } = await post<Group>(server, '/groups', { name: 'Third floor' }, guests[0]?.token);
  await Promise.all(guests.map(({ token }) => post(server, `/groups/${id}/members`, {}, token)));
  await Promise.all(guests.map(({ token }) => post(server, `/puzzles/${warmup.id}/solutions`, { moves }, token)));

  const player = await newPlayer({ width: 360, height: 520, touch: true, elder: true });
  const { page } = player;
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await page.goto(`/g/${id}`);
  await player.press(en.join);
  await expect(page.getByRole('table', { name: en.board }).getByRole('row')).toHaveCount(100);
  expect(await width()).toBe(360);
  await player.press(player.link(en.play));
  await expect(page.getByText(en.turnout(99, 99))).toBeVisible();
  await expect(page.locator('.meadow').getByRole('listitem')).toHaveCount(99);
  expect(await width()).toBe(360);
  await audit(page, 'group-full-hub');
});
