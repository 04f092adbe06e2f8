import { audit } from './audit';
import { expect, test } from './fixtures';
import { PHONE, Player } from './player';

const NAME = '<b>外婆</b>家';

async function save(player: Player, name: string) {
  await player.page.getByLabel(player.t.sets.name).fill(name);
  await player.press(player.t.home.save);
}

const saved = ({ page }: Player, name: string) => page.getByRole('group', { name, exact: true });
const action = (player: Player, name: string, button: string) =>
  saved(player, name).getByRole('button', { name: button, exact: true });

test('a host saves rules in two tabs, and a stranger starts a room from their link', async ({ newPlayer, server }) => {
  const host = await newPlayer(PHONE);
  const { page, t } = host;
  const tab = new Player(await page.context().newPage(), PHONE);
  await host.join(await server.createRoom({ game: 'tractor', rules: { seats: 6, twos: true, hook: 'jack' } }), 'Mei');
  await tab.page.goto(await server.createRoom({ game: 'sandaha', rules: { seats: 3 } }));
  for (const player of [host, tab]) await player.press(player.page.getByRole('button', { name: t.sets.title }));

  await save(host, 'x'.repeat(25));
  await expect(page.getByText(t.sets.badName(24))).toBeVisible();
  await save(host, ` ${NAME} `);
  await expect(saved(tab, NAME)).toContainText('Tractor for 6 · 3 decks · 2s always trumps: Yes');
  await save(tab, NAME);
  await expect(tab.page.getByRole('dialog')).toContainText('Tractor for 6');
  await tab.press(t.common.cancel);
  await save(tab, 'Three');

  await host.press(action(host, 'Three', t.sets.use));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(t.lobby.games.sandaha);
  await expect(saved(host, 'Three')).toContainText(t.sets.inUse);
  await audit(page, 'saved-rules');
  await host.press(action(host, NAME, t.sets.share));
  const field = page.getByLabel(t.sets.link);
  await expect(field).not.toHaveValue('');
  const link = await field.inputValue();
  await host.press(t.common.close);
  await host.press(action(host, NAME, t.sets.replace));
  await host.press(page.getByRole('dialog').getByRole('button', { name: t.sets.replace }));
  await host.press(action(host, 'Three', t.sets.delete));
  await host.press(page.getByRole('dialog').getByRole('button', { name: t.sets.delete }));
  await expect(saved(tab, 'Three')).toBeHidden();
  await expect(saved(tab, NAME)).toContainText('Sandaha for 3');

  await server.kill();
  server.flags = ['--passphrase', 'sesame'];
  await server.start();
  const stranger = await newPlayer({ width: 360, height: 520, touch: true, chinese: true });
  const zh = stranger.t;
  await stranger.page.goto(link.slice(0, -9));
  await expect(stranger.page.getByText(zh.sets.unreadable.damaged.text)).toBeVisible();
  await stranger.page.goto(`${link}，快来?from=groupmessage`);
  await expect(stranger.page.getByRole('heading', { level: 1 })).toHaveText(NAME);
  await audit(stranger.page, 'shared-rules');
  await stranger.press(zh.home.save);
  await stranger.press(zh.home.createRoom);
  await stranger.page.getByRole('textbox', { name: zh.home.passphrase }).fill('sesame');
  await stranger.press(zh.home.goOn);
  await stranger.giveName('小明');
  await expect(stranger.page.getByText('勾到底：J 勾到底')).toBeVisible();
  await stranger.press(stranger.page.getByRole('button', { name: zh.sets.title }));
  await expect(saved(stranger, NAME)).toContainText(zh.sets.inUse);
});
