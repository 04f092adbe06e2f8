import AxeBuilder from '@axe-core/playwright';
import { expectToFit } from './audit';
import { expect, test } from './fixtures';
import { crowdingFaults, layoutFaults } from './geometry';
import type { Player } from './player';
import { deckOf, passThroughDeal, sitScripted, tapCards } from './scripted';
import type { Server } from './server';

const SMALL_PHONE = { width: 360, height: 520, touch: true };
const list = (cards: string) => cards.split(' ');

// North has no spades, and ruffs Mei's tractor.
test.use({
  deck: deckOf(2, 25, [
    'H2 SA SK SK SQ SQ JK jk',
    'H5 H5 H6 H6 H0 H0 HK HK HA HA H3 H3 H4 H4 H7 H7 H8 H8 H9 H9 HJ HJ HQ HQ CA',
    'SA',
    '',
  ]),
});

/** Seats the player as the banker, with hearts as trumps, and buries. */
async function bank(player: Player, server: Server, beforeBurying?: () => Promise<void>) {
  const { page, t } = player;
  const link = await server.createRoom({ game: 'tractor', rules: { first_banker: 0 }, pace: 'lockstep' });
  await player.join(link, 'Mei');
  const url = `${link.replace('http', 'ws').replace('/r/', '/api/v1/rooms/')}/ws`;
  const north = ['H5 H5 H6 H6', 'CA', 'H7 H7 H8 H8 H9 H9'].map(list);
  for (const seat of [1, 2, 3])
    await page.evaluate(sitScripted, { url, seat, declare: [], play: seat === 1 ? north : [] });
  await player.press(t.lobby.start);
  await player.press(t.table.declare(t.cards.name(t.cards.groups.H, '2')));
  await passThroughDeal(player);
  await beforeBurying?.();
  await tapCards(player, list('D2 D2 D3 D3 D4 D4 D5 D5'));
  await player.send(8);
}

/** Runs in the page. A headless browser has no voices, so this gives it two, and notes what they are asked to say. */
function addVoices() {
  const said: string[] = [];
  const voices = ['zh-HK', 'zh-CN'].map((lang) => ({ lang, localService: true }));
  const speak = (line: SpeechSynthesisUtterance & { onend: () => void }) => {
    said.push(`${line.lang} ${line.text}`);
    line.onend();
  };
  Object.defineProperty(window, 'speechSynthesis', { value: { getVoices: () => voices, speak } });
  Object.assign(window, {
    said,
    SpeechSynthesisUtterance: class {
      text: string;
      constructor(text: string) {
        this.text = text;
      }
    },
  });
}

test('plays are spoken and stamped, the hand is sorted to taste, and the counter stays', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer({ ...SMALL_PHONE, chinese: true });
  const { page, t } = player;
  const said = () => page.evaluate(() => (window as unknown as { said: string[] }).said);
  const spades = async () => (await player.hand()).filter((card) => /^S[AKQ]/.test(card ?? '')).join(' ');
  await page.addInitScript(addVoices);
  await bank(player, server, async () => {
    await player.press(t.table.counter);
    const totals = await page.locator('.counter .total').allInnerTexts();
    expect(totals.reduce((sum, total) => sum + Number(total), 0)).toBe(108 - 33);
  });
  expect(await said()).toEqual([]);
  expect(await spades()).toBe('SA SK SK SQ SQ');

  await player.press(t.table.menu);
  await player.press(page.getByRole('switch', { name: t.comfort.speech }));
  await player.press(t.comfort.sortings.sets);
  await player.press(t.comfort.ends.right);
  await player.press(t.common.close);
  expect(await spades()).toBe('SA SQ SQ SK SK');
  expect((await player.hand()).pop()).toBe('JK');

  const stamps = await page.locator('.felt').evaluateHandle((felt) => {
    const seen = new Set<string>();
    const note = () => felt.querySelectorAll('.moment').forEach((stamp) => seen.add(stamp.textContent.trim()));
    new MutationObserver(note).observe(felt, { subtree: true, childList: true });
    return seen;
  });
  const rowOfJoker = () => page.locator('[data-card=JK]').evaluate((card) => card.style.transform.split(',')[1]);
  const row = await rowOfJoker();
  await tapCards(player, list('SK SK SQ SQ'));
  await player.send(4);
  await expect(player.moveButton).toBeVisible();
  expect(await stamps.evaluate((seen) => [...seen])).toEqual(['拖拉机', '毙了']);
  expect((await said()).join(' ')).toMatch(/zh-CN 拖拉机 zh-CN 毙了 .*zh-CN 梅花尖 .*轮到你了$/);
  expect(await rowOfJoker()).toBe(row);
  await expect(page.getByRole('group', { name: 'North' }).getByRole('img', { name: '没有黑桃了' })).toBeVisible();
  await expect(page.locator('.pile')).toHaveCount(3);
  await expectToFit(player, 'lacking');

  await test.step('the banker’s crown doesn’t cover a suit that she lacks', async () => {
    const watcher = await newPlayer(SMALL_PHONE);
    await watcher.page.goto(page.url());
    await watcher.giveName('Bo');
    const plate = watcher.page.locator('.seat.banker');
    await expect(plate.locator('.badge svg')).toBeVisible();
    await tapCards(player, ['C3']);
    await player.send(1);
    // North's tractor draws her five trumps, and one card more.
    await tapCards(player, ['DK']);
    await player.send(6);
    await expect(plate.locator('.lacks')).toBeVisible();
    await expect(plate.locator('.badge')).toHaveCount(0);
  });

  await test.step('the choices are kept, and a language without a voice says so', async () => {
    await page.reload();
    await expect(player.button(t.table.counterTitle)).toBeVisible();
    expect((await player.hand()).pop()).toBe('SA');
    await player.press(t.table.menu);
    await player.press('English');
    await expect(page.getByRole('switch', { name: 'Speak the plays' })).toBeDisabled();
    await expect(page.getByText('This browser has no English voice.')).toBeVisible();
  });
});

test('in large print the hand scrolls to the led suit, and the rest is behind one button', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer({ ...SMALL_PHONE, elder: true });
  const { page, t } = player;
  await bank(player, server);
  await tapCards(player, list('SK SK SQ SQ'));
  await player.send(4);
  await expect(page.locator('[data-card=JK]')).toHaveClass(/dimmed/);
  await expect(page.locator('[data-card]:not(.dimmed)').first()).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('[data-card=JK]')).not.toBeInViewport();
  for (let taps = 0; taps < 3; taps++) await player.press(t.comfort.earlierCards);
  await expect(page.locator('[data-card=JK]')).toBeInViewport();
  await expect(page.locator('.pile')).toHaveCount(3);
  const { violations } = await new AxeBuilder({ page }).withRules('color-contrast-enhanced').analyze();
  expect(violations.flatMap(({ nodes }) => nodes.map(({ html }) => html))).toEqual([]);

  await player.press(t.comfort.more);
  await player.press(t.table.kitty);
  await expect(page.getByRole('dialog', { name: t.table.kitty })).toContainText(t.cards.points(10));
});

test('the table follows the browser’s text size, and trouble covers nothing', async ({ newPlayer, server }) => {
  const player = await newPlayer({ width: 360, height: 620 });
  const { page, t } = player;
  const faults = async () => [...(await page.evaluate(layoutFaults)), ...(await page.evaluate(crowdingFaults))];
  const browser = await page.context().newCDPSession(page);
  await bank(player, server);
  for (const [standard, size] of [
    [18, '13.5px'],
    [28, '21px'],
  ] as const) {
    await browser.send('Page.setFontSizes', { fontSizes: { standard } });
    await page.reload();
    await expect(page.locator('dt').first()).toHaveCSS('font-size', size);
    await expect.poll(faults).toEqual([]);
  }
  const next = (await (await fetch(server.url)).text()).replace('/assets/index-', '/assets/index-next');
  await server.kill();
  await expect(page.locator('.status')).toContainText(t.room.reconnecting);
  await expect.poll(faults).toEqual([]);

  // The next release's page differs in the name of its script.
  await page.route('/', (route) => route.fulfill({ contentType: 'text/html', body: next }));
  await server.start();
  await expect(page.locator('.flash')).toContainText(t.comfort.updated);
  await expect.poll(faults).toEqual([]);
});
