import { execFileSync } from 'node:child_process';
import { replay as en } from '../../web-client/src/i18n/en/replay';
import { replay as zh } from '../../web-client/src/i18n/zh/replay';
import { expect, test } from '../../tests/browser/fixtures';
import { Puzzler } from '../../tests/browser/puzzler';
import type { Player } from '../../tests/browser/player';
import { BINARY, type Server } from '../../tests/browser/server';
import { save } from './save';

const LANGUAGES = [
  { suffix: '', chinese: false, name: 'Player', replay: en },
  { suffix: '-zh', chinese: true, name: '玩家', replay: zh },
];

async function playOnToFollow(player: Player, server: Server, name: string) {
  const { page, t } = player;
  await player.startAlone(
    await server.createRoom({ game: 'tractor', pace: 'brisk', rules: { first_banker: 1 } }),
    name,
  );
  // It takes hints until a trick is over and others' plays lie on the table.
  for (;;) {
    await player.press(t.table.hint);
    await expect(page.locator('.pile')).not.toHaveCount(4);
    await expect(player.moveButton).toBeEnabled();
    if ((await player.cards.count()) < 22 && (await page.locator('.pile').count()) >= 2) break;
    await player.press(player.moveButton);
  }
  await expect(page.locator('.news')).toBeHidden();
}

for (const { suffix, chinese, name, replay } of LANGUAGES) {
  test(`table${suffix}.png`, async ({ newPlayer, server }) => {
    const player = await newPlayer({ width: 960, height: 720, chinese });
    await playOnToFollow(player, server, name);
    await save(player.page, `docs/images/table${suffix}.png`);
  });

  test(`large${suffix}.png`, async ({ newPlayer, server }) => {
    const player = await newPlayer({ width: 390, height: 720, chinese, elder: true, scale: 1.5 });
    await playOnToFollow(player, server, name);
    await save(player.page, `docs/images/large${suffix}.png`);
  });

  test(`replay${suffix}.png`, async ({ newPlayer }) => {
    const file = test.info().outputPath('hands.jsonl');
    execFileSync(BINARY, [
      'arena',
      'easy',
      'normal',
      '--game',
      'forty',
      '--pairs',
      '1',
      '--seed',
      '1',
      '--hands',
      file,
    ]);
    const player = await newPlayer({ width: 390, height: 720, chinese, scale: 1.5 });
    const { page } = player;
    await page.goto('/replay');
    await page.locator('input[type=file]').setInputFiles(file);
    await player.press(page.getByRole('listitem').getByRole('button').first());
    await player.press(replay.coach.title);
    await player.press(page.getByRole('dialog').locator('.remark').first());
    await expect(page.getByRole('dialog')).toBeHidden();
    await save(page, `docs/images/replay${suffix}.png`);
  });

  test(`tiles${suffix}.png`, async ({ newPlayer, server }) => {
    const puzzler = new Puzzler(await newPlayer({ width: 390, height: 720, chinese, scale: 1.5 }));
    const puzzle = await server.todays('flock');
    await puzzler.open(puzzle);
    await puzzler.fillDock(4);
    await expect(puzzler.player.page.locator('.popping')).toHaveCount(0);
    await save(puzzler.player.page, `docs/images/tiles${suffix}.png`);
  });
}
