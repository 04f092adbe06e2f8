import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { duplicate } from '../../web-client/src/i18n/en/duplicate';
import { tournament as en } from '../../web-client/src/i18n/en/tournament';
import { duplicate as zhDuplicate } from '../../web-client/src/i18n/zh/duplicate';
import { tournament as zh } from '../../web-client/src/i18n/zh/tournament';
import type { Guest, PairCode, TournamentLink } from '../../web-client/src/protocol';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { pageFaults } from './page-faults';
import { answerUntil, LAPTOP, PHONE } from './player';
import type { Server } from './server';

async function post<T>({ url }: Server, path: string, body: object, token?: string): Promise<T> {
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`${url}/api/v1${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return (response.status === 204 ? undefined : await response.json()) as T;
}

/** Enters someone who never comes to a table. */
async function enter(server: Server, id: string, name: string, partner?: PairCode): Promise<PairCode> {
  const { token } = await post<Guest>(server, '/players', { name });
  return post(server, `/tournaments/${id}/entries`, partner ?? {}, token);
}

/** As when its owner leaves for a chat app, or comes back. */
const setHidden = (page: Page, value: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test('an evening: a pair enters, is seated each round, and is ranked', async ({ newPlayer, server }) => {
  await server.kill();
  server.flags = ['--passphrase', 'sesame'];
  await server.start();
  const host = await newPlayer(LAPTOP);
  const mei = await newPlayer(PHONE);
  const bo = await newPlayer({ ...PHONE, chinese: true, elder: true });
  const choose = (label: string, value: string) =>
    host.press(host.page.getByRole('group', { name: label }).getByRole('button', { name: value, exact: true }));
  const confirm = (action: string) => host.press(host.page.getByRole('dialog').getByRole('button', { name: action }));
  async function cover(name: string) {
    await host.press(en.coverAt(1));
    await confirm(name);
    await expect(host.page.getByText(en.covered(name))).toBeVisible();
  }

  // The page offers no pace without pauses.
  await host.page.route('**/tournaments', (route) =>
    route.continue({ postData: { ...(route.request().postDataJSON() as object), pace: 'lockstep' } }),
  );
  await host.page.goto('/t/new');
  await choose(host.t.house.game, host.t.lobby.games.classic);
  await choose(en.rounds, '2');
  await host.unfold(host.t.house.title);
  await choose(host.t.house.switches.kitty, host.t.house.values.kitty.double.name);
  await choose(en.hands, '1');
  await host.press(en.create);
  await host.page.getByLabel(host.t.home.passphrase).fill('sesame');
  await audit(host.page, 'tournament-new');
  const form = await host.button(en.create).boundingBox();
  expect(form && form.x + form.width / 2).toBeCloseTo(LAPTOP.width / 2, -1.5);
  await host.press(en.create);
  await expect(host.page.getByRole('img', { name: en.qr })).toBeVisible();
  await expect(host.page.getByLabel(en.link)).toHaveValue(/\/t\//);
  const link = await host.page.getByLabel(en.link).inputValue();
  const id = link.split('/').pop() ?? '';

  await mei.page.goto(link);
  await expect(mei.page.getByText(mei.t.house.changes(1))).toBeVisible();
  await mei.page.getByLabel(mei.t.common.yourName).fill('Mei');
  await mei.press(en.enter);
  await mei.press(en.choosePartner);
  await expect(mei.page.getByRole('img', { name: en.pairQr })).toBeVisible();
  await bo.page.goto(await mei.page.getByLabel(en.pairLink).inputValue());
  await bo.page.getByLabel(bo.t.common.yourName).fill('波波');
  await audit(bo.page, 'tournament-invited');
  await bo.press(zh.enter);
  await expect(bo.page.getByText(zh.partner('Mei'))).toBeVisible();
  await expect(bo.page).toHaveURL(link);
  await enter(server, id, 'Cai');

  await setHidden(bo.page, true);
  await host.press(en.start(1));
  // A room rewrites its address as it loads, and `goBack` would take that for its own arrival.
  await expect(mei.page.getByText(duplicate.dealsSoon)).toBeVisible();
  const firstRoom = mei.page.url();
  await mei.page.goBack();
  await expect(mei.link(en.toTable(1))).toBeVisible();
  await mei.page.reload();
  await expect(mei.link(en.toTable(1))).toBeVisible();
  await audit(mei.page, 'tournament-playing');
  await mei.press(mei.link(en.toTable(1)));
  await expect(bo.page).toHaveURL(link);
  await setHidden(bo.page, false);
  await bo.page.waitForURL(firstRoom);

  await expect(bo.page.getByText(zhDuplicate.dealsSoon)).toBeVisible();
  await expect(host.page.locator('.pairs p', { hasText: 'Cai' })).toContainText(en.awaitedTag);
  await cover('波波');
  await cover('Cai');
  await mei.page.evaluate(answerUntil, 'play');
  await expect(mei.moveButton).toBeVisible();
  await cover('Mei');
  await expect(bo.page.getByText(zh.stillCovered(2))).toBeVisible();
  await audit(bo.page, 'tournament-covered');
  await mei.press(en.comeBack);
  await expect(mei.page.getByText(en.stayHere(2))).toBeVisible();
  await mei.press(mei.link(en.toTournament));
  await mei.press(en.views.deals);
  await expect(mei.link(en.replayAt(en.aiTable))).toBeVisible();
  await audit(mei.page, 'tournament-deals');
  await mei.press(mei.link(en.replayAt(en.table(1))));
  await mei.page.waitForURL('/replay/*');

  await server.kill();
  await setHidden(host.page, false);
  await expect(host.page.getByText(host.t.room.reconnecting)).toBeVisible();
  await server.start();
  await enter(server, id, 'Late Dan');
  await host.press(en.views.entrants);
  await host.press(en.dropWho('Cai'));
  await confirm(en.drop);
  await expect(host.page.getByText(en.seating(3, 1, 1))).toBeVisible();
  await host.press(en.start(2));
  await mei.page.waitForURL('/r/*');
  expect(mei.page.url()).not.toBe(firstRoom);
  // Nobody has said that Bo is back, so his phone waits for a tap.
  await expect(bo.link(zh.toTable(1))).toBeVisible();
  await expect(bo.page).toHaveURL(firstRoom);
  await bo.press(bo.link(zh.toTable(1)));
  await bo.page.waitForURL(mei.page.url());

  await host.press(en.closeRound(2));
  await expect(host.page.getByRole('dialog')).toContainText(en.confirmClose('1', 1));
  await confirm(en.closeRound(2));
  await expect(host.page.getByRole('heading', { name: en.finalStandings })).toBeVisible();
  await bo.press(bo.link(zh.toTournament));
  const own = bo.page.locator('tr[aria-current]');
  await expect(own).toContainText('Mei、波波');
  await expect(bo.page.getByText(zh.over)).toBeVisible();
  expect(await bo.page.evaluate(pageFaults, { smallest: 18, tap: 44 })).toEqual([]);
  await audit(bo.page, 'tournament-standings');
  const [download] = await Promise.all([host.page.waitForEvent('download'), host.press(host.link(en.csv))]);
  const [rank, , percent = ''] = await own.getByRole('cell').allInnerTexts();
  expect(readFileSync(await download.path(), 'utf8')).toContain(`${rank},Mei,波波,${percent.replace('%', '')},1`);
  await host.page.goto('/t/new');
  await expect(host.page.getByRole('link', { name: en.defaultName })).toContainText(en.states.finished(2, 2));
});

test('the projector’s page shows 32 pairs in large text, with nothing off the screen', async ({
  newPlayer,
  server,
}) => {
  const { token } = await post<Guest>(server, '/players', { name: 'Host' });
  const wanted = { name: 'Spring cup', game: 'classic', rounds: 3, hands: 1 };
  const { id, url } = await post<TournamentLink>(server, '/tournaments', wanted, token);
  for (let pair = 1; pair <= 32; pair++)
    await enter(server, id, `Uncle ${pair}`, await enter(server, id, `二舅妈 ${pair}`));
  const { page } = await newPlayer({ width: 1280, height: 720 });
  const items = page.getByRole('listitem');

  async function expectItems(count: number) {
    await page.goto(`${url}/screen`);
    await expect(items).toHaveCount(count);
    await expect(page.getByRole('img', { name: en.qr })).toBeInViewport({ ratio: 1 });
    const unreadable = (all: Element[]) =>
      all.filter((item) => {
        const { right, bottom } = item.getBoundingClientRect();
        return right > innerWidth || bottom > innerHeight || parseFloat(getComputedStyle(item).fontSize) < 20;
      });
    await expect.poll(() => items.evaluateAll(unreadable)).toEqual([]);
  }

  await expectItems(32);
  await post(server, `/tournaments/${id}/rounds`, {}, token);
  await expectItems(16);
  await post(server, `/tournaments/${id}/close`, { round: 1 }, token);
  await post(server, `/tournaments/${id}/rounds`, {}, token);
  await expectItems(16 + 32);
  await audit(page);
});
