import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { crowdingFaults, layoutFaults } from './geometry';
import type { Player } from './player';

export const SCREENS = [
  { width: 360, height: 520 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

async function photograph(page: Page, path: string) {
  const own = page.viewportSize();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await page.screenshot({ path: `${path}-${screen.width}.png`, animations: 'disabled' });
  }
  if (own) await page.setViewportSize(own);
  // A new size may bring back a dialog, which starts to fade in only with the next frame.
  await page.screenshot({ animations: 'disabled' });
}

async function violations(page: Page) {
  // Text that is still fading has too little contrast.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
  const results = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

/**
 * Fails the test if axe finds the page, as it stands, to break WCAG 2.1 AA or one of axe's best practices.
 * With `$PAIZHUO_SHOTS`, it first saves the page in that folder at each size, to be looked at.
 */
export async function audit(page: Page, name?: string) {
  if (process.env.PAIZHUO_SHOTS && name) await photograph(page, `${process.env.PAIZHUO_SHOTS}/${name}`);
  // A timer can start a fade while axe is at work, such as that of a finished trick. A real fault is still there after it.
  const found = await violations(page);
  expect.soft(found.length ? await violations(page) : found).toEqual([]);
}

/** Audits a table, and checks at each size that nothing is off the screen or covered. */
export async function expectToFit({ page }: Player, name: string) {
  const own = page.viewportSize() ?? [];
  await audit(page, name);
  for (const screen of [{ width: 640, height: 300 }, ...SCREENS].reverse().concat(own)) {
    await page.setViewportSize(screen);
    const faults = async () => [...(await page.evaluate(layoutFaults)), ...(await page.evaluate(crowdingFaults))];
    await expect.poll(faults, `${name} at ${screen.width} × ${screen.height}`).toEqual([]);
  }
}
