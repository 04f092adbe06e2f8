import { audit } from './audit';
import { expect, test } from './fixtures';
import { LAPTOP, PHONE, type Player } from './player';

/** Counts the notes and vibrations that the page asks for. */
async function listen({ page }: Player) {
  await page.addInitScript(() => {
    const counts = { notes: 0, buzzes: 0 };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      counts.notes++;
      start.call(this, when);
    };
    navigator.vibrate = () => ++counts.buzzes > 0;
    Object.assign(window, { counts });
  });
  return () => page.evaluate(() => (window as unknown as { counts: { notes: number; buzzes: number } }).counts);
}

test('friends change seats and names, talk across languages, nudge, and let a latecomer in', async ({
  newPlayer,
  server,
}) => {
  const host = await newPlayer(LAPTOP);
  const friend = await newPlayer({ ...PHONE, chinese: true });
  const late = await newPlayer(PHONE);
  const heard = await listen(host);
  await friend.page.clock.install();
  const link = await server.createRoom({ game: 'classic', pace: 'brisk', rules: { first_banker: 0 } });
  await host.join(link, 'Mei');
  await friend.join(link, '外婆');

  await test.step('the host makes a partner of the friend, who takes a new name', async () => {
    await host.press(host.t.lobby.swap);
    await host.press(host.t.lobby.pickWho('外婆'));
    await audit(host.page, 'swapping');
    await host.press(host.t.lobby.pickWho('West'));
    await expect(friend.button(friend.t.lobby.sitAt('北'))).toBeVisible();
    await friend.unfold(friend.t.room.justForMe);
    await friend.press(friend.t.home.rename);
    await friend.page.getByLabel(friend.t.common.yourName).fill('姥姥');
    await friend.press(friend.t.home.save);
    await expect(host.page.getByText('姥姥')).toBeVisible();
    await host.press(host.t.lobby.start);
  });

  await test.step('a turn shows in the tab, and can be nudged', async () => {
    await expect(host.page).toHaveTitle(/Your turn/);
    await expect(friend.page.getByText(friend.t.table.burying('Mei'))).toBeVisible();
    expect(await heard()).toMatchObject({ buzzes: 1 });
    await friend.page.clock.fastForward(10_000);
    await friend.press(friend.t.room.nudge);
    await expect(host.page.getByText(host.t.room.nudgedYou('姥姥'))).toBeVisible();
    expect(await heard()).toMatchObject({ buzzes: 2 });
    expect((await heard()).notes).toBeGreaterThan(0);
  });

  await test.step('a quick phrase is read in English, and in silence once muted', async () => {
    await host.press(host.t.table.menu);
    await host.press(host.page.getByRole('switch', { name: host.t.common.sound }));
    await host.press(host.t.common.close);
    const before = await heard();
    await friend.press(friend.t.room.chat);
    await friend.press(friend.t.room.phrases.well_played);
    await host.press(host.t.room.unread(1));
    await expect(host.page.getByRole('log')).toContainText(host.t.room.phrases.well_played);
    await host.press(host.t.common.close);
    expect(await heard()).toEqual(before);
  });

  await test.step('a latecomer asks, and gets an AI’s seat', async () => {
    await late.page.goto(link);
    await late.giveName('Bo');
    await late.press(late.t.room.askForSeat);
    await expect(host.page.getByText(host.t.room.wantsSeat('Bo'))).toBeVisible();
    await audit(host.page, 'seat-request');
    await host.press(host.t.room.chooseSeat);
    await host.press(host.t.room.give('AI South'));
    await expect(late.cards).toHaveCount(12);
  });
});

test('the counter and the point cards follow the play, and a replay keeps the seat', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  const { page, t } = player;
  await player.startAlone(await server.createRoom({ game: 'classic', pace: 'brisk', rules: { first_banker: 0 } }));
  for (let moves = 0; moves < 5; moves++) await player.move();
  await page.reload();
  await expect(player.moveButton).toBeVisible();
  await audit(page, 'playing');

  // The banker has seen the kitty, so what is still out is just what the others hold.
  const counts = await page.locator('.seat .count').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel ?? ''));
  const held = counts.reduce((sum, count) => sum + parseInt(count), 0);
  await player.press(t.table.counter);
  await player.press(t.table.counterTitle);
  await expect(page.getByRole('dialog').getByRole('img', { name: /: 1$/ })).toHaveCount(held);
  await audit(page, 'counter');
  await player.press(t.common.close);
  await player.press(t.table.pointCards);
  const points = Number(await page.locator('.points strong').innerText());
  await expect(page.getByRole('heading', { name: t.table.attackersTook(points) })).toBeVisible();
  await audit(page, 'point-cards');
  await player.press(t.common.close);

  const colourOfDiamonds = () => page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--suit-D'));
  const red = await colourOfDiamonds();
  await player.press(t.table.menu);
  await player.press(page.getByRole('switch', { name: t.cards.fourColours }));
  await player.press(page.getByRole('switch', { name: t.lobby.hints }));
  await player.press(t.common.close);
  await expect(player.button(t.table.counter)).toBeHidden();
  expect(await colourOfDiamonds()).not.toBe(red);

  await player.playOut();
  let sockets = 0;
  page.on('websocket', () => sockets++);
  await player.press(player.link(t.result.replay));
  await expect(page).toHaveURL(/\/replay\/[0-9a-f]{32}/);
  const call = player.link(t.room.backToTable);
  await expect(page.getByRole('slider')).toBeVisible();
  await expect(call).toBeVisible();
  await audit(page, 'called-back');
  await player.press(call);
  await player.press(t.result.nextHand);
  await expect(player.cards.first()).toBeVisible();
  expect(sockets).toBe(0);
});
