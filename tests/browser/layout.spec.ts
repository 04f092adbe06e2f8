import { SCREENS } from './audit';
import { expect, test } from './fixtures';
import { PHONE } from './player';
import { Puzzler } from './puzzler';

/** Runs in the page. Names whatever is off the screen, or too covered to tap. */
function layoutFaults(): string[] {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : [];
  for (const element of document.querySelectorAll<HTMLElement>('button, dd, .seat, .pile, [data-area]')) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const name = element.ariaLabel ?? element.innerText;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) found.push(`${name} is off the screen`);
    const reachable = [1, 23].every((x) => element.contains(document.elementFromPoint(left + x, top + 20)));
    if (element.dataset.card && !reachable) found.push(`${name} has under 24 px to tap`);
    if (element.matches('[data-tile]:enabled')) {
      const tappable = element === document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      if (!tappable || right - left < 32) found.push(`${name} is hidden or under 32 px`);
    }
  }
  return found;
}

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
