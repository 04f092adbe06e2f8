import { SCREENS } from './audit';
import { expect, test } from './fixtures';
import { layoutFaults } from './geometry';
import { PHONE } from './player';
import { Puzzler } from './puzzler';

test('the table fits four screens with 33 cards in hand, in both languages', async ({ newPlayer, server }) => {
  const player = await newPlayer({ ...PHONE, touch: false });
  const { page } = player;
  const link = await server.createRoom({ game: 'tractor', pace: 'brisk', rules: { first_banker: 0 } });
  await player.startAlone(link, 'A name that is as long as can be');
  await expect(player.cards).toHaveCount(33);

  for (const otherLanguage of ['中文', 'English']) {
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expect.poll(() => page.evaluate(layoutFaults), `at ${screen.width} × ${screen.height}`).toEqual([]);
    }
    await player.press(page.locator('header button').first());
    await player.press(otherLanguage);
    await page.keyboard.press('Escape');
  }
});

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
