import { audit } from './audit';
import { expect, test } from './fixtures';
import { LAPTOP, PHONE, type Player } from './player';

const toast = ({ page }: Player) => page.getByRole('alert');

test('a host who leaves for a chat app is stood in for, and gets the role back', async ({ newPlayer }) => {
  const host = await newPlayer(PHONE);
  const friend = await newPlayer({ ...PHONE, chinese: true });
  const late = await newPlayer(LAPTOP);
  await host.page.goto('/');
  await host.press(host.page.getByRole('button', { name: host.t.home.createRoom }));
  await host.giveName('Mei');
  await expect(host.page.getByRole('heading', { level: 1 })).toHaveText(host.t.lobby.games.tractor);
  const link = host.page.url();
  for (const seat of ['West', 'South']) await host.press(host.t.lobby.addAiAt(seat));
  await friend.join(link, '外婆');
  await host.page.goto('about:blank');

  await test.step('everyone sees a request that waits for the host', async () => {
    await late.page.goto(link);
    await late.giveName('Bo');
    await late.press(late.t.room.askForSeat);
    await expect(late.page.getByText(late.t.room.askedAbsentHost)).toBeVisible();
    await expect(friend.page.getByText(friend.t.room.waitsForHost('Bo'))).toBeVisible();
    await audit(friend.page, 'waits-for-host');
  });

  await test.step('after a minute the friend stands in, and can give the host’s seat but not remove them', async () => {
    await expect(toast(late)).toHaveText(late.t.room.standsIn('外婆'), { timeout: 90_000 });
    await expect(friend.button(friend.t.room.removeWho('Bo'))).toBeVisible();
    await expect(friend.button(friend.t.room.removeWho('Mei'))).toBeHidden();
    await audit(friend.page, 'standing-in');
    await friend.press(friend.button(friend.t.room.give('Mei')).last());
    await expect(late.button(late.t.lobby.stand)).toBeVisible();
    await friend.press(friend.t.lobby.paces.brisk);
    await late.unfold(late.t.lobby.settings);
    await expect(late.button(late.t.lobby.paces.brisk)).toHaveAttribute('aria-pressed', 'true');
  });

  await test.step('the host returns to the role and to an explanation, and hands the role on', async () => {
    await host.page.goto(link);
    await expect(toast(host)).toContainText(host.t.lobby.paces.brisk);
    await expect(toast(friend)).toHaveText(friend.t.room.nowHosts('Mei'));
    await expect(host.page.getByText(host.t.room.lostSeat)).toBeVisible();
    await audit(host.page, 'lost-seat');
    await host.press(host.t.room.gotIt);
    await host.press(host.t.room.handOver);
    await audit(host.page, 'hand-over');
    await host.press(host.t.room.makeHost('Bo'));
    await expect(toast(late)).toHaveText(late.t.room.youHost);
    await host.page.reload();
    await expect(host.page.getByText(host.t.lobby.waitingForHost('Bo'))).toBeVisible();
    await expect(host.page.getByText(host.t.room.lostSeat)).toBeHidden();
  });
});

test('a match with the wrong rules is ended and begun again, and the others are told', async ({
  newPlayer,
  server,
}) => {
  const host = await newPlayer(PHONE);
  const friend = await newPlayer({ ...PHONE, chinese: true });
  const { page, t } = host;
  // The hand may be empty: if the friend is dealt first, the deal waits for them.
  const hand = page.getByRole('toolbar', { name: t.table.hand });
  const link = await server.createRoom({ game: 'classic', pace: 'lockstep' });
  await host.join(link, 'Mei');
  await host.say('Is this our game?');
  await friend.join(link, '外婆');
  await host.press(t.lobby.start);

  await test.step('Back closes one dialog at a time, and leaves the table only when none is open', async () => {
    const dialogs = page.getByRole('dialog');
    await host.press(t.table.menu);
    await host.press(t.room.removeWho('外婆'));
    for (const open of [2, 1]) {
      await expect(dialogs).toHaveCount(open);
      await page.goBack();
    }
    await expect(dialogs).toHaveCount(0);
    await expect(hand).toBeVisible();
    await host.press(t.table.menu);
    await host.press(host.link(t.result.scores));
    await expect(page.getByText(t.history.noHands)).toBeVisible();
    await page.goBack();
    await host.press(t.table.menu);
    await host.press(t.common.close);
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL('about:blank');
    await page.goto(link);
  });

  await host.press(t.table.menu);
  await audit(page, 'host-menu');
  await host.press(t.table.endMatch);
  await host.press(t.table.endMatch);
  await expect(friend.page.getByRole('main').getByText(friend.t.room.calledOff)).toBeVisible();
  await host.press(page.getByRole('button', { name: t.lobby.games.tractor }));
  await expect(toast(friend)).toHaveText(friend.t.room.gameChanged(friend.t.lobby.games.tractor));
  await host.press(t.house.hands(4));
  await expect(toast(friend)).toContainText(
    friend.t.house.setTo(friend.t.house.switches.max_hands, friend.t.house.hands(4)),
  );
  await audit(friend.page, 'rules-changed');
  await friend.page.goto('about:blank');
  await host.press(page.getByRole('switch', { name: t.lobby.hints }));
  await expect(page.getByRole('switch', { name: t.lobby.hints })).not.toBeChecked();
  await expect(toast(host)).toBeEmpty();
  await friend.page.goto(link);
  await expect(toast(friend)).toHaveText(`${friend.t.room.settingsChanged} ${friend.t.room.hintsOff}`);
  await host.press(t.lobby.start);
  await expect(hand).toBeVisible();

  await test.step('the lobby’s chat is still there for a latecomer, and the ended match is in nobody’s list', async () => {
    await friend.page.reload();
    await friend.press(friend.t.room.chat);
    await expect(friend.page.getByRole('log')).toHaveText('Mei Is this our game?');
    await page.goto('/history');
    await expect(page.getByRole('heading', { level: 3 })).toHaveText([t.lobby.games.tractor]);
  });
});

test('a result stays with those who played it', async ({ newPlayer, server }) => {
  const host = await newPlayer(LAPTOP);
  const friend = await newPlayer({ ...PHONE, timezone: 'Pacific/Kiritimati' });
  const { page, t } = friend;
  const link = await server.createRoom({
    game: 'classic',
    pace: 'lockstep',
    ai_level: 'easy',
    rules: { max_hands: 1 },
  });
  await host.join(link, 'Mei');
  await friend.join(link, 'Bo');
  await host.press(t.lobby.start);
  for (const player of [host, friend]) await player.press(t.room.auto);
  const result = page.getByRole('region', { name: t.result.matchOver });
  await expect(result).toContainText(t.result.total(40));
  const shown = await result.innerText();

  await host.press(t.result.toLobby);
  await host.press(t.lobby.swap);
  for (const name of ['Mei', 'Bo']) await host.press(t.lobby.pickWho(name));
  await host.press(host.page.getByRole('button', { name: t.lobby.games.tractor }));
  await expect(toast(friend)).toHaveText(t.room.gameChanged(t.lobby.games.tractor));
  await page.reload();
  await expect(result).toHaveText(shown, { useInnerText: true });

  await test.step('the date is the reader’s', async () => {
    await page.route('/api/v1/matches/*', async (route) => {
      const sheet = (await (await route.fetch()).json()) as { hands: object[] };
      const hands = [{ ...sheet.hands[0], names: ['Ann', 'Bo', 'AI West', 'AI South'], penalty: 20 }];
      await route.fulfill({ json: { ...sheet, hands, played_at: '2026-02-17T12:30:00Z' } });
    });
    await friend.press(friend.link(t.result.scores));
    await expect(page.getByText('18 Feb 2026')).toBeVisible();
    await expect(page.getByText(t.history.playedBy(1, ['Bo & AI South', 'Ann & AI West']))).toBeVisible();
    await audit(page, 'sheet-with-changes');
    await page.goBack();
  });

  await host.press(t.lobby.start);
  await expect(friend.button(t.room.auto)).toHaveAttribute('aria-pressed', 'false');
});
