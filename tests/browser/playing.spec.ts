import { expect, test } from './fixtures';
import { LAPTOP, PHONE, type Player } from './player';

test('two people and two AIs play a hand by tapping, and one reloads in mid-trick @installed', async ({
  newPlayer,
}) => {
  const host = await newPlayer(LAPTOP);
  const friend = await newPlayer({ ...PHONE, chinese: true });
  await host.page.goto('/');
  await host.press(host.t.lobby.games.classic);
  await host.press(host.page.getByRole('button', { name: host.t.home.createRoom }));
  await host.giveName('Mei');
  await host.press(host.t.lobby.paces.brisk);
  await host.press(host.t.lobby.showQr);
  await expect(host.page.getByRole('img', { name: host.t.lobby.qr })).toBeVisible();
  await friend.join(await host.page.getByLabel(host.t.lobby.link, { exact: true }).inputValue(), '外婆');
  await host.press(host.t.lobby.start);

  const pile = friend.page.locator('.pile');
  const reloadInMidTrick = async () => {
    // The table waits while it is the friend's turn to follow. If that never happens, the friend has led every trick.
    for (;;) {
      await expect(friend.moveButton).toBeVisible();
      if (await friend.page.getByText(friend.t.table.yourTurn(1)).isVisible()) break;
      await friend.move();
    }
    await expect(pile).not.toHaveCount(4);
    const hand = await friend.hand();
    const played = await pile.count();
    await friend.page.reload();
    await expect.poll(() => friend.hand()).toEqual(hand);
    await expect(pile).toHaveCount(played);
    expect(played).toBeGreaterThan(0);
  };
  await Promise.all([host.playOut(), reloadInMidTrick().then(() => friend.playOut())]);

  const totals = [host, friend].map(({ page }) => page.locator('.sum strong').innerText());
  expect(await totals[0]).toBe(await totals[1]);
  await host.press(host.t.result.nextHand);
  await expect(host.page.getByText(host.t.table.waitingFor('外婆'))).toBeVisible();
  await friend.press(friend.t.result.nextHand);
  await expect(host.cards.first()).toBeVisible();
});

test('one tap starts a game against three AIs, and the home page leads back to it', async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.page.goto('/');
  await player.press(player.page.getByRole('button', { name: player.t.home.quickGame }));
  await expect(player.cards.first()).toBeVisible();
  await expect(player.page.locator('.seat', { hasText: /AI (North|West|South)/ })).toHaveCount(3);
  await player.page.goto('/');
  await player.press(player.page.getByRole('button', { name: player.t.home.backToRoom }));
  await expect(player.cards.first()).toBeVisible();
});

test('a match ends, and another begins', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  await player.startAlone(await server.createRoom({ game: 'classic', pace: 'lockstep', rules: { max_hands: 1 } }));
  await player.press(player.t.room.auto);
  await expect(player.page.getByRole('region', { name: player.t.result.matchOver })).toBeVisible();
  // Without pauses, the AI could finish the next match before it was seen to begin.
  await player.press(player.t.table.menu);
  await player.press(player.t.lobby.paces.brisk);
  await player.press(player.t.common.close);
  await player.press(player.t.result.playAgain);
  await expect(player.page.getByRole('region', { name: player.t.result.matchOver })).toBeHidden();
  await expect(player.cards.first()).toBeVisible();
});

test('cards are raised by dragging and by keyboard, and an illegal lead is explained', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer(LAPTOP);
  const { page, cards, t } = player;
  await player.startAlone(await server.createRoom({ game: 'forty', pace: 'brisk', rules: { first_banker: 0 } }));
  await expect(player.button(t.table.bury)).toBeDisabled();
  const position = { x: 12, y: 40 };
  await cards.nth(5).dragTo(cards.nth(0), { sourcePosition: position, targetPosition: position });
  await expect(page.getByText('6 chosen')).toBeVisible();
  await player.send(6);

  await cards.first().dragTo(cards.last(), { sourcePosition: position, targetPosition: position });
  await expect(page.getByText(t.refusals.mixed_suits)).toBeVisible();
  await expect(player.moveButton).toBeDisabled();

  await cards.first().focus();
  const [, second] = await player.hand();
  for (const key of ['Escape', 'ArrowRight', 'Space', 'Enter']) await page.keyboard.press(key);
  await expect(cards).toHaveCount(11);
  expect(await player.hand()).not.toContain(second);
});

/** Passes card by card in a `lockstep` deal. False means that an AI declared first, or that no level card came. */
async function passUntilLit(player: Player): Promise<boolean> {
  for (let held = 1; ; held++) {
    await expect(player.cards).toHaveCount(held);
    if (await player.page.locator('.lit').count()) return true;
    if (held === 12 || (await player.page.locator('.pile').count())) return false;
    await player.press(player.t.table.pass);
  }
}

test('a lit button declares its suit', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  const newRoom = () => server.createRoom({ game: 'classic', pace: 'lockstep', ai_level: 'normal' });
  await player.startAlone(await newRoom(), 'Mei');
  while (!(await passUntilLit(player))) {
    await player.page.goto(await newRoom());
    await player.press(player.t.lobby.start);
  }
  const lit = player.page.locator('.lit');
  const label = await lit.getAttribute('aria-label');
  await player.press(lit);
  const shown = player.page.locator('.pile[aria-label=Mei]').getByRole('img');
  await expect(shown).toHaveAccessibleName(new RegExp(`^${label?.replace(player.t.table.declare(''), '')}`));
});

test('a card that fails to follow suit is explained, and can’t be sent', async ({ newPlayer, server }) => {
  const player = await newPlayer({ ...PHONE, chinese: true });
  const { page, t } = player;
  await player.startAlone(await server.createRoom({ game: 'classic', pace: 'brisk' }));
  const dimmed = page.locator('[data-card].dimmed');
  for (;;) {
    const nextHand = player.button(t.result.nextHand);
    await expect(player.moveButton.or(nextHand)).toBeVisible();
    if (await dimmed.count()) break;
    if (await player.moveButton.isVisible()) await player.move();
    else await player.press(nextHand).then(() => expect(nextHand).toBeHidden());
  }
  await player.pressCard(dimmed.first());
  await expect(
    page.getByText(new RegExp(t.table.stillHold(`(${Object.values(t.cards.groups).join('|')})`))),
  ).toBeVisible();
  await expect(player.moveButton).toBeDisabled();
});
