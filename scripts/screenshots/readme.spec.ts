import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from '../../tests/browser/fixtures';
import { Puzzler } from '../../tests/browser/puzzler';

const PICTURES = [
  { file: 'table.png', chinese: false, name: 'Player' },
  { file: 'table-zh.png', chinese: true, name: '玩家' },
];

async function save(page: Page, file: string) {
  await page.mouse.move(0, 0);
  const path = fileURLToPath(new URL(`../../docs/images/${file}`, import.meta.url));
  // ImageMagick cuts the picture to a palette, which makes the file a fraction of the size.
  const input = await page.screenshot({ animations: 'disabled' });
  execFileSync('convert', ['png:-', '-strip', '+dither', '-colors', '256', `png8:${path}`], { input });
}

for (const { file, chinese, name } of PICTURES) {
  test(file, async ({ newPlayer, server }) => {
    const player = await newPlayer({ width: 960, height: 600, chinese });
    const { page, t } = player;
    // The seat after mine banks and leads, so three cards are on the table when my turn comes.
    await player.startAlone(
      await server.createRoom({ game: 'classic', pace: 'brisk', rules: { first_banker: 1 } }),
      name,
    );
    await player.press(t.table.hint);
    await expect(player.moveButton).toBeEnabled();
    await save(page, file);
  });
}

test('tiles.png', async ({ newPlayer, server }) => {
  const puzzler = new Puzzler(await newPlayer({ width: 960, height: 560 }));
  const puzzle = await server.todays('flock');
  await puzzler.open(puzzle);
  await puzzler.fillDock(4);
  await expect(puzzler.player.page.locator('.popping')).toHaveCount(0);
  await save(puzzler.player.page, 'tiles.png');
});
