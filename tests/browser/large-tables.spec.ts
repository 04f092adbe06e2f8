import { replay as en } from '../../web-client/src/i18n/en/replay';
import { replay as zh } from '../../web-client/src/i18n/zh/replay';
import type { NewRoom } from '../../web-client/src/protocol';
import { audit, expectToFit } from './audit';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { collectNews, deckOf, passThroughDeal, sitScripted, tapCards } from './scripted';
import type { Server } from './server';

const chinese = Boolean(process.env.PAIZHUO_CHINESE);
const words = chinese ? zh : en;
const SMALL_PHONE = { width: 360, height: 520, touch: true, chinese };
const list = (cards: string) => cards.split(' ');

/** Seats the player as the banker among scripted seats, declares hearts, and waits for the kitty. */
async function bank(player: Player, server: Server, room: NewRoom, size: number, plays: string[][]) {
  const { page, t } = player;
  const rules = { ...room.rules, first_banker: 0, max_hands: 1 };
  const link = await server.createRoom({ ...room, rules, pace: 'lockstep' });
  await player.join(link, chinese ? '外婆家的小梅' : 'Mei');
  const url = `${link.replace('http', 'ws').replace('/r/', '/api/v1/rooms/')}/ws`;
  for (const [before, play] of plays.entries()) {
    const seat = before + 1;
    await page.evaluate(sitScripted, { url, seat, declare: [], play: play.map(list) });
  }
  await player.press(t.lobby.start);
  await player.press(t.table.declare(t.cards.name(t.cards.groups.H, '2')));
  await passThroughDeal(player);
  await expect.poll(() => player.cards.count()).toBeGreaterThan(size);
}

async function buryDiamonds(player: Player, count: number) {
  await tapCards(player, (await player.hand()).flatMap((card) => (card?.match(/^D[^2]/) ? [card] : [])).slice(-count));
  await player.send(count);
}

test.slow(true, 'Each test deals a large hand card by card, and audits several screens.');

test.describe('five seats', () => {
  test.use({ deck: deckOf(2, 20, ['H2 SA C3 D9', '', 'CA', 'SA', '']) });

  test('a friend is called and found, and the result and the replay show it', async ({ newPlayer, server }) => {
    const player = await newPlayer(SMALL_PHONE);
    const { page, t } = player;
    const call = (nth: number, suit: 'S' | 'C') =>
      t.calls.name(t.calls.nth(nth), t.cards.name(t.cards.groups[suit], 'A'));
    const calls = page.getByRole('group', { name: t.calls.title }).getByRole('img');
    const seat = (name: string) => page.locator(`.seat[aria-label="${name}"]`);
    await bank(player, server, { game: 'friends' }, 20, [[], ['CA'], [], []]);
    await buryDiamonds(player, 8);
    const news = await collectNews(player);

    await test.step('the picker steps past my own ace, and warns if I call it; a hint replaces that', async () => {
      const picker = page.getByRole('group', { name: t.calls.choose });
      const dialog = page.getByRole('dialog');
      await audit(page, 'calling');
      await picker.getByRole('button').press('Enter');
      await player.press(t.cards.groups.S);
      await expect(dialog.locator('.outcome')).toContainText(`${call(2, 'S')} ${t.calls.playOwnFirst(1)}`);
      await player.press(t.calls.nth(1));
      await expect(dialog).toContainText(t.calls.risks.own);
      await audit(page, 'calling-dialog');
      await player.press(t.calls.done);
      await expect(picker).toContainText(t.calls.risks.own);
      await player.press(t.table.hint);
      await expect(picker).not.toContainText(t.calls.risks.own);
      await player.press(picker.getByRole('button'));
      await player.press(call(1, 'C'));
      await player.press(t.calls.done);
      await expect(picker).toContainText(call(1, 'C'));
      await player.press(t.calls.call);
    });

    await test.step('nobody is an attacker until the friend comes out', async () => {
      await expect(calls).toHaveAccessibleName(t.common.list([call(1, 'C'), t.calls.open]));
      await expect(seat('North').locator('.tags')).toHaveText(`${t.table.ownLevel('2')} ${t.table.ownPoints(0)}`);
      await expect(page.locator('.points dt')).toHaveText(t.table.pointsForNow);
      await tapCards(player, ['C3']);
      await player.send(1);
      await expect(calls).toHaveAccessibleName(t.common.list([call(1, 'C'), t.calls.playedBy('West')]));
      expect((await news()).join()).toContain(t.calls.found('West'));
      await expect(seat('West')).toContainText(t.table.friend);
      await expect(seat('North')).toContainText(t.table.attacker);
      await expect(page.locator('.points dt')).toHaveText(t.table.attackersPoints);
      await audit(page, 'friend-found');
    });

    const bankers = page.getByRole('list', { name: t.result.bankers }).getByRole('listitem');
    await test.step('the result lists the sides, and offers the coach', async () => {
      await player.press(t.room.auto);
      await expect(bankers).toHaveText([new RegExp(t.table.banker), /West/]);
      await expect(page.getByRole('list', { name: t.result.attackers }).getByRole('listitem')).toHaveCount(3);
      await expect(player.link(t.result.coach)).toBeVisible();
      await audit(page, 'friends-result');
    });

    await test.step('the replay has the call and the friend', async () => {
      const caption = page.locator('.caption');
      await player.press(player.link(t.result.replay));
      for (let step = 0; step < 3; step++) await player.press(words.next);
      await expect(caption).toContainText(call(1, 'C'));
      for (let step = 0; step < 3; step++) await player.press(words.next);
      await expect(caption).toHaveText(t.calls.found('West'));
      await audit(page, 'friends-replay');
      await page.keyboard.press('End');
      await expect(bankers).toHaveCount(2);
    });
  });
});

test.describe('eight seats', () => {
  test.use({ deck: deckOf(4, 26, ['H2 S3 CA', 'SA SK SK SQ SQ', '', '', '', '', '', '']) });

  test('the table, its result and its replay fit small screens', async ({ newPlayer, server }) => {
    const player = await newPlayer(SMALL_PHONE);
    const { page, t } = player;
    const plays = [['SA', 'SK SK SQ SQ'], [], [], [], [], [], []];
    await bank(player, server, { game: 'friends', rules: { seats: 8 } }, 26, plays);
    await expectToFit(player, 'eight-burying');
    await buryDiamonds(player, 8);
    await expect(page.getByRole('group', { name: t.calls.choose }).getByRole('button')).toHaveCount(3);
    await player.press(t.calls.call);
    await expect(page.locator('[data-card=CA]')).toHaveAccessibleName(new RegExp(t.calls.mark));
    await tapCards(player, ['S3']);
    await player.send(1);
    // The next seat wins and leads a tractor, so that seven plays wait for mine.
    await expect(page.locator('.pile .cards span')).toHaveCount(7 * 4);
    await expectToFit(player, 'eight-playing');

    await player.press(t.room.auto);
    await expect(page.locator('.sides li')).toHaveCount(8);
    await expect(player.button(t.result.playAgain)).toBeInViewport({ ratio: 1 });
    await audit(page, 'eight-result');
    await player.press(player.link(t.result.replay));
    const held = page.locator('.held .cards span');
    await expect(held).toHaveCount(8 * 26);
    const boxes = await held.evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect()));
    expect(boxes.filter(({ width, right }) => width < 13 || right > SMALL_PHONE.width)).toEqual([]);
    for (let step = 0; step < 5; step++) await player.press(words.nextTrick);
    await audit(page, 'eight-replay');
    await page.keyboard.press('End');
    await audit(page, 'eight-replay-result');
    await player.press(t.table.menu);
    await expect(player.button('8')).toBeInViewport({ ratio: 1 });
  });
});

test.describe('four decks', () => {
  test.use({ deck: deckOf(4, 52, ['H2 H2 H2 S3 S9 S9 S9 S6 S6', 'SA SA SA SA S9 S6 S6', '', '']) });

  test('60 cards fit small screens, and a triple is owed and raised as one', async ({ newPlayer, server }) => {
    const player = await newPlayer(SMALL_PHONE);
    const { page, t } = player;
    const raised = page.locator('[data-card][aria-pressed=true]');
    await bank(player, server, { game: 'tractor', rules: { decks: 4 } }, 52, [['SA', 'SA SA SA'], [], []]);
    await expect(player.cards).toHaveCount(60);
    await expectToFit(player, 'sixty');
    await buryDiamonds(player, 8);
    await tapCards(player, ['S3']);
    await player.send(1);

    await expect(page.locator('[data-card=S9][aria-pressed=true]')).toHaveCount(3);
    await expect(page.locator('[data-card=S6].dimmed')).toHaveCount(2);
    await player.pressCard(raised.first());
    await expect(raised).toHaveCount(0);
    await tapCards(player, ['S6', 'S4']);
    await expect(page.locator('.actions p')).toHaveText(t.table.stillHoldPart(t.cards.one.triple, t.cards.groups.S));
    await expect(page.locator('.pile')).toHaveCount(3);
    await expectToFit(player, 'triple');
    await player.press(t.table.counter);
    await player.press(t.table.counterTitle);
    await expect(page.getByRole('img', { name: `${t.cards.name(t.cards.groups.S, '9')}: 1` })).toHaveText(/9\s*×1/);
    await audit(page, 'counter-of-four-decks');
  });
});
