import { audit, expectToFit } from './audit';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { collectNews, deckOf, sitScripted, tapCards } from './scripted';

const SMALL_PHONE = { width: 360, height: 520, touch: true };
const pairs = (cards: string) => cards.replace(/\S+/g, '$& $&');

const statusOf = ({ page }: Player) => page.locator('.actions p');
const seatOf = ({ page }: Player, name: string) => page.locator(`.seat[aria-label="${name}"]`);
const bidButton = ({ page }: Player, points: number) => page.getByRole('button', { name: new RegExp(`^${points}\\D`) });

async function bid(player: Player, points: number) {
  await player.press(bidButton(player, points));
  await player.press(player.t.bidding.bid(points));
}

async function buryAsHinted(player: Player) {
  await expect(player.moveButton).toBeVisible();
  await player.press(player.t.table.hint);
  await player.send(8);
}

async function play(player: Player, card: string) {
  await tapCards(player, [card]);
  await player.send(1);
}

test.describe('sandaha for three', () => {
  const unbeatable = pairs('JK jk H7 S7 C7 D7 H2 S2 C2 D2 HA HK HQ SA');
  test.use({ deck: deckOf(2, 28, [unbeatable, 'SK S5', 'S6 S6'], '2567890JQKA') });

  test('two people bid, take back a play, settle and surrender', async ({ newPlayer, server }) => {
    const mei = await newPlayer(SMALL_PHONE);
    const bo = await newPlayer({ ...SMALL_PHONE, chinese: true });
    const { page, t } = mei;
    const rules = { seats: 3, max_hands: 2 };
    const link = await server.createRoom({
      game: 'sandaha',
      rules,
      pace: 'brisk',
      ai_level: 'easy',
      take_backs: true,
    });
    await mei.join(link, 'Mei');
    await bo.join(link, 'Bo');
    await mei.press(t.lobby.start);

    await test.step('bids go down, take two taps, and show beside their seats', async () => {
      await expect(mei.button(t.bidding.bid())).toBeDisabled();
      await expect(page).toHaveTitle(/Your turn/);
      await bid(mei, 75);
      await expect(seatOf(bo, 'Mei')).toContainText('叫75');
      await expect(bidButton(bo, 75)).toBeDisabled();
      await bid(bo, 60);
      await expect(statusOf(mei)).toHaveText('Bid under 60, or pass');
      await mei.press(bidButton(mei, 5));
      await mei.press('Bid 5');
      await expect(page.getByRole('dialog')).toContainText('5 is the lowest bid');
      await mei.press(t.common.cancel);
      await mei.press(bidButton(mei, 40));
      await expect(statusOf(mei)).toHaveText('Hold the attackers under 40 to win');
      await expectToFit(mei, 'bidding');
      await mei.press('Bid 40');
      await bo.press('不叫');
    });

    await test.step('the banker sees the kitty’s cards, and how many trumps each suit gives', async () => {
      await expect(mei.cards).toHaveCount(36);
      await expect(page.getByRole('button', { name: t.table.fromKitty })).toHaveCount(8);
      await mei.press(t.table.hint);
      await expect(mei.button(t.bidding.name)).toBeEnabled();
      await mei.press('hearts 26 trumps');
      await expectToFit(mei, 'naming');
      await mei.press(t.bidding.name);
      await tapCards(mei, pairs('D5 D6 D8 D9').split(' '));
      await mei.send(8);
      await expect(page.locator('header dl')).toHaveText(
        /Trumps\s*hearts\s*Bid\s*40\s*×2\s*Attackers\s*0\/40\s*Hand\s*1\/2/,
      );
    });

    await test.step('a refused take-back leaves the play on the table', async () => {
      await expect(mei.button(t.takeBack.button)).toBeDisabled();
      await play(mei, 'SA');
      const news = await collectNews(mei);
      await mei.press(t.takeBack.button);
      await expect(statusOf(mei)).toHaveText(/s for Bo to allow it/);
      await bo.press('不同意');
      await expect.poll(async () => (await news()).join()).toContain('Bo said no');
      await expect(mei.cards).toHaveCount(27);
    });

    await test.step('an agreed one reopens the trick, and its points and cards go back', async () => {
      await play(bo, 'SK');
      await expect(mei.button(t.table.lastTrick)).toBeVisible();
      await bo.press('悔牌');
      await expect(page.getByRole('group', { name: t.takeBack.button })).toContainText('Bo asks to take this back');
      await mei.press(t.takeBack.agree);
      await expect(bo.cards).toHaveCount(28);
      await expect(page.locator('.pile')).toHaveCount(1);
      await expect(mei.button(t.table.lastTrick)).toHaveCount(0);
      await page.reload();
      await mei.press(t.table.counter);
      await mei.press(t.table.counterTitle);
      await expect(page.getByRole('img', { name: 'king of spades: 2' })).toBeVisible();
      await expect(page.getByRole('img', { name: /^[34] of/ })).toHaveCount(0);
      await mei.press(t.common.close);
      await expectToFit(bo, 'sandaha-playing');
    });

    const scores = (player: Player) => player.page.locator('tbody tr');
    await test.step('the settlement has the outcome, the stake and each seat’s score', async () => {
      await bo.press(bo.t.room.auto);
      const over = scores(mei).first();
      for (;;) {
        await expect(mei.moveButton.or(over)).toBeVisible();
        if (await over.isVisible()) break;
        await mei.press(t.table.hint);
        await mei.press(mei.moveButton);
      }
      await expect(scores(mei)).toHaveText([/Mei.*\+12\s*\+12/, /Bo\s*−6\s*−6/, /−6\s*−6/]);
      await expect(bo.page.getByRole('region')).toContainText('大光');
      await expect(page.getByText('Mei bids first · 1 hand left')).toBeVisible();
      await audit(page, 'settlement');
    });

    await test.step('a surrender says its cost, and ends the match', async () => {
      await mei.press(t.result.nextHand);
      await bo.press(bo.t.table.autoOff);
      await page.setViewportSize({ width: 1440, height: 900 });
      await bid(mei, 5);
      await mei.press(page.getByRole('dialog').getByRole('button', { name: 'Bid 5' }));
      await mei.press(t.bidding.surrender);
      await expect(page.getByRole('dialog')).toContainText('Your score falls by 6, and each attacker’s rises by 3.');
      await mei.press(page.getByRole('dialog').getByRole('button', { name: t.bidding.surrender }));
      await expect(page.getByRole('heading', { name: t.result.matchWonAlone })).toBeVisible();
      await expect(bo.page.getByText('Mei投降了')).toBeVisible();
      await expect(scores(bo)).toHaveText([/−6\s*\+6/, /\+3\s*−3/, /\+3\s*−3/]);
    });
  });
});

test.describe('a retake', () => {
  test.use({ deck: deckOf(2, 25, ['C3 S2', 'H3 H3', 'C3', '']) });

  test('changes trumps and who sees the kitty, and everyone must answer', async ({ newPlayer, server }) => {
    const mei = await newPlayer(SMALL_PHONE);
    const bo = await newPlayer(SMALL_PHONE);
    const { page, t } = mei;
    const rules = { retake: true, twos: true, start_level: '3', first_banker: 0 } as const;
    const link = await server.createRoom({ game: 'tractor', rules });
    await mei.join(link, 'Mei');
    await bo.join(link, 'Bo');
    const url = `${link.replace('http', 'ws').replace('/r/', '/api/v1/rooms/')}/ws`;
    for (const seat of [2, 3]) await page.evaluate(sitScripted, { url, seat, declare: [], play: [] });
    await mei.press(t.lobby.start);
    await mei.press('Declare 3 of clubs');
    await buryAsHinted(mei);
    const news = await collectNews(mei);

    await expect(statusOf(mei)).toHaveText('Asking Bo about a retake');
    await bo.press(t.table.hint);
    await expect(bo.page.getByText(/^Hint: /)).toBeVisible();
    await audit(bo.page, 'retake');
    await bo.press('Retake with 3 of hearts, 3 of hearts');
    await expect.poll(news).toContain('Bo retook the kitty · Trumps are hearts');
    await buryAsHinted(bo);

    await expect(statusOf(mei)).toHaveText(t.retake.cannot);
    await expect(seatOf(mei, 'South')).toContainText(t.retake.pass);
    await mei.press(t.retake.pass);
    await expect(statusOf(mei)).toHaveText(t.table.yourLead);
    await expect(page.locator('[data-card=S2]').first()).toHaveAccessibleName('2 of spades, trump');
    await expect(bo.button(t.table.kitty)).toBeVisible();
    await expect(mei.button(t.table.kitty)).toHaveCount(0);
  });
});
