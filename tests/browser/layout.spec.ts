import { en } from '../../web-client/src/i18n/en';
import { zh } from '../../web-client/src/i18n/zh';
import type { NewRoom } from '../../web-client/src/protocol';
import { SCREENS } from './audit';
import { expect, test } from './fixtures';
import { crowdingFaults, layoutFaults } from './geometry';
import { PHONE, type Player } from './player';
import { Puzzler } from './puzzler';
import { deckOf, passThroughDeal, sitScripted } from './scripted';

const TABLE_SCREENS = [
  ...SCREENS,
  { width: 360, height: 620 },
  { width: 640, height: 360 },
  { width: 640, height: 300 },
];
const NAMES = ['王小明', 'A name that is as long as can be', '外婆家隔壁的王小明和他的老伙计们', 'Grandmother Wu'];
const LOOKS = [
  { language: 'zh', elder: true },
  { language: 'en', elder: true },
  { language: 'zh', elder: false },
  { language: 'en', elder: false },
];

/** Shuffles the same way each time, so that hands have the suits of a real deal. */
function shuffled(deck: string): string {
  let seed = 7;
  const drawn = deck.split(' ').map((card) => ({ card, place: (seed = (seed * 48271) % 2147483647) }));
  return drawn
    .sort((a, b) => a.place - b.place)
    .map(({ card }) => card)
    .join(' ');
}

/** Checks the table as it stands at each size, in both languages, with and without large print. It ends in English. */
async function expectNoFaults({ page }: Player, name: string) {
  for (const { language, elder } of LOOKS) {
    const stored = { 'paizhuo.language': `"${language}"`, 'paizhuo.elder': String(elder) };
    await page.evaluate((values) => Object.assign(localStorage, values) && null, stored);
    await page.reload();
    await expect(page.getByRole('button', { name: { en, zh }[language]?.table.menu, exact: true })).toBeVisible();
    for (const screen of TABLE_SCREENS) {
      await page.setViewportSize(screen);
      const where = `${name}-${language}-${elder ? 'large' : 'plain'}-${screen.width}x${screen.height}`;
      const faults = async () => {
        await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
        return [...(await page.evaluate(layoutFaults)), ...(await page.evaluate(crowdingFaults))];
      };
      await expect.poll(faults, where).toEqual([]);
      if (process.env.PAIZHUO_SHOTS) await page.screenshot({ path: `${process.env.PAIZHUO_SHOTS}/${where}.png` });
    }
  }
}

const TABLES: (NewRoom & { seats: number; decks: number })[] = [
  { game: 'classic', seats: 4, decks: 1 },
  { game: 'forty', seats: 4, decks: 1 },
  { game: 'tractor', seats: 4, decks: 2 },
  { game: 'tractor', seats: 4, decks: 4 },
  { game: 'tractor', seats: 6, decks: 3 },
  { game: 'friends', seats: 5, decks: 2 },
  { game: 'friends', seats: 8, decks: 4 },
  { game: 'sandaha', seats: 3, decks: 2 },
  { game: 'sandaha', seats: 4, decks: 2 },
];

for (const { game, seats, decks } of TABLES) {
  test.describe(() => {
    const isSolo = game === 'sandaha';
    test.use({ deck: shuffled(deckOf(decks, 0, [], isSolo ? '2567890JQKA' : undefined)) });

    test(`nothing is covered or cut in ${game} for ${seats} with ${decks} decks`, async ({ newPlayer, server }) => {
      test.slow(true, 'It looks at each stage in 28 ways.');
      const player = await newPlayer({ ...PHONE, touch: false });
      const { page, t } = player;
      const name = `${game}${seats}x${decks}`;
      const rules = { seats, decks, ...(!isSolo && { first_banker: 0 }) };
      const link = await server.createRoom({ game, rules, pace: 'lockstep', take_backs: true });
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await player.join(link, '外婆家的小梅和她的老伙计');
      // The other seats' sockets must outlast the reloads.
      const others = await page.context().newPage();
      await others.goto('/');
      const url = `${link.replace('http', 'ws').replace('/r/', '/api/v1/rooms/')}/ws`;
      for (let seat = 1; seat < seats; seat++)
        await others.evaluate(sitScripted, {
          url,
          seat,
          name: NAMES[(seat - 1) % NAMES.length],
          declare: [],
          play: [],
        });
      await page.bringToFront();
      await player.press(t.lobby.start);
      await expect(page.locator('.actions .button').first()).toBeVisible();
      if (isSolo || decks === 2) await expectNoFaults(player, `${name}-opening`);

      const act = async (button: string) => {
        await player.press(t.table.hint);
        await player.press(button);
      };
      if (isSolo) {
        await player.press(page.getByRole('button', { name: /^75\D/ }));
        await player.press(t.bidding.bid(75));
        await player.press(page.getByRole('button', { name: /^hearts/ }));
        await expectNoFaults(player, `${name}-naming`);
        await player.press(page.getByRole('button', { name: /^hearts/ }));
        await player.press(t.bidding.name);
      } else {
        await passThroughDeal(player);
        await expectNoFaults(player, `${name}-burying`);
      }
      await act(t.table.bury);
      if (game === 'friends') await player.press(t.calls.call);

      // It plays until it must follow, with a trick behind it.
      do await act(t.table.play);
      while (await player.moveButton.waitFor().then(() => page.getByText(t.table.yourLead).isVisible()));
      await expectNoFaults(player, `${name}-playing`);
    });
  });
}

test('a flock fits four screens with its dock, holding columns and power-ups', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer({ ...PHONE, touch: false }));
  const { page, t } = puzzler.player;
  await puzzler.open(await server.todays('flock'));
  await puzzler.fillDock();
  await puzzler.player.press(puzzler.dialog.getByRole('button', { name: t.tiles.powerUps.revive }));

  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect.poll(() => page.evaluate(layoutFaults), `at ${screen.width} × ${screen.height}`).toEqual([]);
  }
});
