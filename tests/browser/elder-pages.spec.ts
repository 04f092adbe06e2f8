import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import type { NewRoom } from '../../web-client/src/protocol';
import { expect, test } from './fixtures';
import { pageFaults } from './page-faults';
import { Puzzler } from './puzzler';

const TALL_PHONE = { width: 390, height: 844 };
const SCREENS = [{ width: 1440, height: 900 }, { width: 640, height: 300 }, { width: 360, height: 520 }, TALL_PHONE];
const LONG = { en: 'A name that is as long as can be', zh: '住在杭州西湖边上的二舅妈和她的大花猫' };

/** Axe can't judge text over a gradient, so each gives way to whichever of its colours is worst for its text. */
const FLAT = [
  'body::before { display: none }',
  'html, body { background: var(--felt-light) }',
  '.paper { background: var(--paper-shade) }',
  '.button.primary, .overlay header.won { background: #e2ab3c !important }',
  '.overlay header { background: #3c5249 !important }',
];

async function expectAAA(page: Page, name: string) {
  await page.evaluate((rules) => {
    const [sheet] = document.styleSheets;
    for (const rule of rules) sheet?.insertRule(rule, sheet.cssRules.length);
  }, FLAT);
  const { violations, passes } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withRules(['color-contrast', 'color-contrast-enhanced'])
    .analyze();
  expect
    .soft(
      violations.flatMap(({ nodes }) => nodes.map(({ html }) => html)),
      name,
    )
    .toEqual([]);
  expect(passes, name).toHaveLength(2);
}

const READERS: { how: string; elder: boolean; chinese: boolean; room: NewRoom }[] = [
  { how: 'large print', elder: true, chinese: false, room: { game: 'forty' } },
  { how: '长辈模式', elder: true, chinese: true, room: { game: 'friends' } },
  { how: 'a browser’s 24 px text', elder: false, chinese: false, room: { game: 'sandaha' } },
];

for (const { how, elder, chinese, room } of READERS) {
  test(`with ${how}, the way to a table, its result and the puzzle fit`, async ({ newPlayer, server }) => {
    const host = await newPlayer(TALL_PHONE);
    const reader = await newPlayer({ ...TALL_PHONE, chinese });
    const { page, t } = reader;
    const long = chinese ? LONG.zh : LONG.en;
    const limits = { smallest: 18, tap: elder ? 44 : 24 };
    await page.emulateMedia({ reducedMotion: 'reduce' });
    if (!elder)
      await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 24 } });

    async function check(name: string, inSight?: string) {
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        expect.soft(await page.evaluate(pageFaults, limits), `${name} at ${screen.width}`).toEqual([]);
        if (inSight) await expect(reader.button(inSight)).toBeInViewport({ ratio: 0.99 });
      }
      if (elder) await expectAAA(page, name);
    }

    const link = await server.createRoom({ ...room, rules: { max_hands: 1 }, pace: 'lockstep', ai_level: 'easy' });
    await host.join(link, long);
    await page.goto(link);
    const field = page.getByLabel(t.common.yourName);
    await expect(field).toHaveValue(new RegExp(`(${t.names.animals.join('|')})$`));
    await expect(field).not.toBeFocused();
    const offered = await field.inputValue();
    if (elder) await reader.press(page.getByRole('switch', { name: t.common.elder }));
    await check('the name form');

    await reader.press(t.room.enter);
    await expect(page.getByText(t.lobby.waitingForHost(long))).toBeInViewport();
    await expect(page.getByText(offered)).toBeVisible();
    await expect(reader.button(t.lobby.showQr).or(reader.button(t.lobby.connectBot))).toHaveCount(0);
    await check('a guest’s lobby');

    // A partner with a long name must not hide the reader's.
    if (room.game === 'forty') await reader.press(t.lobby.sitAt('West'));
    await host.press(host.t.room.handOver);
    await host.press(host.t.room.makeHost(offered));
    await expect(reader.button(t.lobby.start)).toBeVisible();
    await check('the host’s lobby');

    await reader.press(t.lobby.start);
    await reader.press(t.table.menu);
    await check('the menu');
    await reader.press(t.common.close);
    await reader.press(t.comfort.more);
    for (const player of [reader, host]) await player.press(player.t.room.auto);
    await expect(page.locator('.levels').getByText(offered, { exact: true })).toBeVisible();
    await check('the result', t.result.playAgain);

    await page.goto('/');
    await expect(page.getByRole('switch', { name: t.common.elder })).toBeChecked({ checked: elder });
    await check('the home page');

    const puzzler = new Puzzler(reader);
    const puzzle = await server.todays('warmup');
    await puzzler.open(puzzle);
    await check('the puzzle’s rules');
    await puzzler.open(puzzle);
    const moves = server.solve(puzzle);
    await puzzler.tap(moves.slice(0, 1));
    await check('the puzzle', t.tiles.powerUps.shuffle);
    await page.reload();
    await puzzler.tap(moves.slice(1));
    await expect(page.locator('tr[aria-current=true]')).toBeVisible();
    await check('the puzzle’s result');
    await page.goto('/tiles');
    await expect(page.getByLabel(t.tiles.solved)).toBeVisible();
    await check('the puzzle’s hub');
  });
}
