import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from './fixtures';
import { LAPTOP } from './player';

const inRepository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const RUNNER = inRepository('target/python-bots/bin/paizhuo-bot');

function runExample(file: string, flags: string[]) {
  const env = { ...process.env, PAIZHUO_BOT_STATE: test.info().outputPath('state') };
  const child = spawn(RUNNER, [inRepository(`bots/python/examples/${file}`), ...flags], { env });
  let said = '';
  child.stderr.on('data', (chunk) => (said += chunk));
  return {
    said: () => said,
    stop: async () => void (child.kill('SIGKILL') && (await once(child, 'exit'))),
  };
}

test('a person, a Bot, a myPlayer.py and the AI finish a hand', async ({ newPlayer, server }) => {
  expect(existsSync(RUNNER), `${RUNNER} is missing: run .ci/python, which installs the wheel there`).toBe(true);
  const player = await newPlayer(LAPTOP);
  const { page, t } = player;
  const link = await server.createRoom({ game: 'classic', pace: 'brisk' });
  await player.join(link, 'Mei');
  const bots = [
    runExample('mybot.py', [link, '--seat', '1']),
    runExample('positional/myPlayer.py', [link, '--seat', '2']),
  ];
  try {
    const said = () => bots.map((bot) => bot.said());
    const seated = ['paizhuo-bot: in seat 1 (North)\n', 'paizhuo-bot: in seat 2 (West)\n'];
    await expect.poll(said).toEqual(seated);
    await player.press(t.lobby.start);
    await expect(page.locator('.seat', { hasText: /Example bot|positional|AI South/ })).toHaveCount(3);

    await player.playOut();
    // The next deal shows that both bots said that they were ready.
    await player.press(t.result.nextHand);
    await expect(player.cards.first()).toBeVisible();
    // A refusal or an exception would have been reported.
    expect(said().map((text) => text.replace(/^.*declar.*\n/gm, ''))).toEqual(seated);
  } finally {
    await Promise.all(bots.map((bot) => bot.stop()));
  }
});
