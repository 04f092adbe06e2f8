import { rules as guide } from '../../web-client/src/i18n/en/rules';
import { GAMES } from '../../web-client/src/shengji/generated/rules';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { LAPTOP, PHONE, type Player } from './player';

const option = ({ page }: Player, group: string, name: string) =>
  page.getByRole('group', { name: group, exact: true }).getByRole('button', { name });
const fold = ({ page, t }: Player) => page.getByRole('button', { name: t.house.title });

async function choose(player: Player, group: string, name: string) {
  await player.press(option(player, group, name));
  await expect(option(player, group, name)).toHaveAttribute('aria-pressed', 'true');
}

test('a guest sees the house rules, and the host gets them again in one tap', async ({ newPlayer, server }) => {
  const host = await newPlayer(LAPTOP);
  const friend = await newPlayer({ ...PHONE, chinese: true });
  const { house, lobby } = host.t;
  const link = await server.createRoom({ game: 'tractor' });
  await host.join(link, 'Mei');
  await friend.join(link, '外婆');

  // The server sets each preset, so a difference from the client's generated copy would show as a change.
  await host.press(fold(host));
  for (const game of ['classic', 'forty', 'tractor'] as const) {
    await choose(host, house.game, lobby.games[game]);
    await expect(fold(host)).toContainText(house.standard);
    await expect(host.page.getByRole('group', { name: house.switches.retake })).toHaveCount(game === 'tractor' ? 1 : 0);
  }
  await choose(host, house.length, house.hands(4));
  await choose(host, house.switches.must_play, '5');
  await choose(host, house.switches.must_play, 'K');
  await choose(host, lobby.pace, lobby.paces.brisk);
  await expect(option(host, lobby.aiLevel, lobby.aiLevels.hard)).toHaveAttribute('aria-pressed', 'true');
  await choose(host, lobby.aiLevel, lobby.aiLevels.easy);
  await friend.unfold(friend.t.lobby.gameAndRules);
  await expect(fold(friend)).toContainText(friend.t.house.changes(2));
  await expect(friend.page.getByText('必打：5、K')).toBeVisible();
  await expect(friend.button(friend.t.house.reset)).toHaveCount(0);

  await host.page.goto('/');
  await host.press(host.page.getByRole('button', { name: host.t.home.quickGameHelp(lobby.games.tractor, 2, 3) }));
  await host.press(host.t.table.menu);
  await expect(host.page.getByText('Must-play levels: 5, K')).toBeVisible();
  await expect(host.page.getByText('Match length: 4 hands')).toBeVisible();
  await expect(host.button(lobby.paces.brisk)).toHaveAttribute('aria-pressed', 'true');
  await expect(option(host, lobby.aiLevel, lobby.aiLevels.easy)).toHaveAttribute('aria-pressed', 'true');
  await host.press(house.howToPlay);
  await expect(fold(host)).toHaveCount(0);
  await expect(host.page.getByRole('dialog').getByRole('img').first()).toBeVisible();
});

test('a stale choice still opens a room, where a match can be carried on', async ({ newPlayer }) => {
  const host = await newPlayer(PHONE);
  const { page } = host;
  const { house } = host.t;
  const stale = { game: 'forty', pace: 'warp', house: { forty: { kitty: 'triple', must_play: 5, throws: false } } };
  await page.addInitScript((text) => localStorage.setItem('paizhuo.host-choice', text), JSON.stringify(stale));
  await page.goto('/');
  await host.press(page.getByRole('button', { name: host.t.home.createRoom }));
  await host.giveName('Mei');
  await expect(page.getByText('Throws: Not allowed')).toBeVisible();
  await expect(page.getByRole('switch', { name: host.t.lobby.takeBacks })).toBeChecked();
  await host.press(house.reset);
  await expect(fold(host)).toContainText(house.standard);

  await host.press(fold(host));
  await host.press(house.groups.match);
  await host.press(page.getByRole('switch', { name: house.carryOn }));
  await choose(host, 'East & West', '7');
  await choose(host, 'North & South', 'A');
  await choose(host, house.switches.first_banker, 'North');
  await choose(host, house.switches.end, house.values.end.reach_K.name);
  await host.press(fold(host));
  await expect(page.getByText('Starting level: East & West at 7, North & South at Q')).toBeVisible();
});

test('three people are offered sandaha, and every game and table can follow it', async ({ newPlayer, server }) => {
  const host = await newPlayer({ width: 360, height: 520, touch: true });
  const { page, t } = host;
  const { house, lobby } = t;
  const link = await server.createRoom({ game: 'tractor', rules: { retake: true, hook: 'jack', start_level: '5' } });
  await host.join(link, 'Mei');
  await host.press(house.howToPlay);
  await expect(page.getByRole('heading', { name: guide.retake.title })).toBeVisible();
  await expect(page.getByText(guide.hook.queen)).toBeHidden();
  await host.press(t.common.close);
  for (const name of ['Bo', '外婆']) await (await newPlayer(LAPTOP)).join(link, name);

  await host.press(t.waiting.gameFor(lobby.games.sandaha, 3));
  await choose(host, house.pack, house.packOf(84));
  await expect(page.getByText(house.dealtWithout(['3', '4', '6'], 25, 9))).toBeVisible();
  await expect(page.getByText(lobby.startHelp)).toBeHidden();
  await host.press(fold(host));
  await choose(host, house.switches.banker_wins_double, house.values.banker_wins_double.true.name);
  await expect(page.getByText(house.values.banker_wins_double.true.example)).toBeVisible();
  await audit(page, 'lobby-sandaha');

  for (const game of GAMES) {
    await choose(host, house.game, lobby.games[game]);
    await expect(fold(host)).toContainText(game === 'sandaha' ? house.changes(1) : house.standard);
  }
  await host.press(house.reset);
  await expect(fold(host)).toContainText(house.standard);
  await expect(page.getByText(house.dealtWithout(['3', '4', '6'], 25, 9))).toBeVisible();

  // The room was made without take-backs, but the host never turned them off.
  const takeBacks = page.getByRole('switch', { name: lobby.takeBacks });
  await expect(takeBacks).not.toBeChecked();
  for (const checked of [true, false]) {
    await page.goto('/');
    await host.press(page.getByRole('button', { name: t.home.createRoom }));
    await expect(takeBacks).toBeChecked({ checked });
    await host.press(takeBacks);
    await expect(takeBacks).toBeChecked({ checked: !checked });
  }
});

test('the lobby offers the command for a bot, which is then marked as one', async ({ newPlayer, server }) => {
  const host = await newPlayer(PHONE);
  const { page, t } = host;
  const link = await server.createRoom({ game: 'classic' });
  await host.join(link, 'Mei');
  await host.press(t.lobby.connectBot);
  await choose(host, t.lobby.botSeat, t.room.seats[2] ?? '');
  await expect(page.getByLabel(t.lobby.botCommand)).toHaveValue(`paizhuo-bot mybot.py ${link} --seat 2`);

  await page.evaluate(
    (url) => {
      const socket = new WebSocket(url);
      const commands = [
        { type: 'hello', name: 'Robby', bot: true },
        { type: 'sit', seat: 2 },
      ];
      socket.onopen = () => commands.forEach((command) => socket.send(JSON.stringify(command)));
      Object.assign(window, { socket });
    },
    `${link.replace('http', 'ws').replace('/r/', '/api/v1/rooms/')}/ws`,
  );
  await expect(page.getByRole('dialog')).toBeHidden();
  await host.press(t.lobby.start);
  await expect(page.getByRole('group', { name: 'Robby' })).toContainText(t.room.bot);
});
