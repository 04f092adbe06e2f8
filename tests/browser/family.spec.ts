import type { ScoreSheet } from '../../web-client/src/protocol';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { crowdingFaults, layoutFaults } from './geometry';
import { LAPTOP, PHONE, type Player } from './player';

const SMALL_PHONE = { width: 360, height: 520, touch: true };
const chinese = Boolean(process.env.PAIZHUO_CHINESE);

/** People who come in and sit if they can. Each is only a socket, which the page of `crowd` keeps open. */
async function arrive(crowd: Player, link: string, names: string[]) {
  const url = `${link.replace('http', 'ws').replace('/r/', '/api/v1/rooms/')}/ws`;
  if (!crowd.page.url().startsWith('http')) await crowd.page.goto('/');
  for (const name of names) await crowd.page.evaluate(sitDown, { url, name });
}

function sitDown({ url, name }: { url: string; name: string }) {
  const socket = new WebSocket(url);
  const commands = [
    { type: 'hello', name },
    { type: 'sit', id: 'sit' },
  ];
  socket.onopen = () => commands.forEach((command) => socket.send(JSON.stringify(command)));
  return new Promise<void>((resolve, reject) => {
    socket.onmessage = ({ data }) => data.includes('"sit"') && resolve();
    socket.onerror = reject;
  });
}

async function watch(player: Player, link: string, name: string) {
  await player.page.goto(link);
  await player.giveName(name);
}

const sees = ({ page }: Player, text: string) => expect(page.getByText(text).first()).toBeVisible();
const choose = (player: Player, group: string, name: string) =>
  player.press(player.page.getByRole('group', { name: group, exact: true }).getByRole('button', { name }));

test('a fifth person arrives, and one tap seats all five', async ({ newPlayer, server }) => {
  const host = await newPlayer({ ...SMALL_PHONE, chinese });
  const crowd = await newPlayer(LAPTOP);
  const fifth = await newPlayer({ ...PHONE, chinese: !chinese });
  const { house, lobby, waiting } = host.t;
  const link = await server.createRoom({
    game: 'tractor',
    pace: 'brisk',
    rules: { must_play: ['5'], first_banker: 0 },
  });
  await host.join(link, 'Mei');
  await arrive(crowd, link, ['Bo', '外婆', 'Uncle Christopher']);
  await watch(fifth, link, '小明');
  await sees(fifth, fifth.t.waiting.hostCanAdd('Mei'));
  await sees(host, waiting.offer(5));
  await audit(host.page, 'offer');
  await audit(fifth.page, 'fifth');

  await host.press(waiting.gameFor(lobby.games.friends, 5));
  await expect(fifth.button(fifth.t.lobby.stand)).toBeVisible();
  await fifth.unfold(fifth.t.lobby.gameAndRules);
  await sees(fifth, fifth.t.house.dealt(20, 80, 200));
  await sees(host, house.setTo(house.switches.must_play, '5'));
  await expect(host.page.getByText(waiting.offer(5))).toBeHidden();
  await audit(host.page, 'five');

  await test.step('with a seat fewer, the last to sit down is told why they watch', async () => {
    await choose(host, house.seats, '4');
    await sees(fifth, fifth.t.waiting.unseated(4));
    await host.press(waiting.gameFor(lobby.games.friends, 5));
    await expect(fifth.button(fifth.t.lobby.stand)).toBeVisible();
  });

  await host.press(lobby.start);
  await expect(fifth.cards).toHaveCount(20);
});

test('a host in a match is asked before a larger table ends it, and can decline', async ({ newPlayer, server }) => {
  const host = await newPlayer({ ...SMALL_PHONE, chinese });
  const crowd = await newPlayer(LAPTOP);
  const { page } = host;
  const { house, lobby, room, waiting } = host.t;
  const link = await server.createRoom({ game: 'tractor', pace: 'brisk', rules: { first_banker: 0 } });
  await host.startAlone(link);
  await expect(host.moveButton).toBeVisible();
  await arrive(crowd, link, ['Bo', '外婆', 'Uncle Christopher', '小明']);
  await host.press(waiting.notices);
  await sees(host, waiting.here(5));
  await audit(page, 'offer-in-match');
  await host.press(waiting.keepTable);
  await page.reload();
  await expect(host.moveButton).toBeVisible();
  await expect(host.button(waiting.notices)).toBeHidden();

  await arrive(crowd, link, ['Lin']);
  await host.press(waiting.notices);
  await host.press(waiting.addSeats);
  await sees(host, waiting.endsMatch);
  await audit(page, 'offer-ends-match');
  await host.press(waiting.gameFor(lobby.games.tractor, 6));
  await sees(host, house.dealt(26, 120, 300));
  for (const name of ['Bo', 'Lin']) await expect(host.button(room.removeWho(name))).toHaveCount(1);
  await expect(page.getByText(room.watching(1))).toBeHidden();

  await choose(host, house.seats, '8');
  await expect(host.button(lobby.addAiAt(room.numberedSeat(8)))).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(host.button(lobby.start)).toBeInViewport({ ratio: 1 });
  await audit(page, 'eight');
});

test('on the result of a match, one tap gives the AI’s seats and the new ones to people', async ({
  newPlayer,
  server,
}) => {
  const host = await newPlayer({ ...SMALL_PHONE, chinese });
  const crowd = await newPlayer(LAPTOP);
  const { lobby, result, room, waiting } = host.t;
  const link = await server.createRoom({
    game: 'classic',
    pace: 'lockstep',
    ai_level: 'easy',
    rules: { max_hands: 1 },
  });
  await host.join(link, 'Mei');
  await host.press(lobby.stand);
  await host.press(lobby.start);
  await expect(host.button(result.playAgain)).toBeVisible();
  const others = ['Bo', '外婆', 'Lin', '小明', 'Jo'];
  await arrive(crowd, link, others);
  await sees(host, waiting.offer(6));
  await audit(host.page, 'offer-on-result');
  await host.press(waiting.gameFor(lobby.games.friends, 6));
  await expect(host.button(lobby.stand)).toBeVisible();
  await expect(host.page.getByRole('heading', { level: 1 })).toHaveText(lobby.games.friends);
  const seats = host.page.locator('.seats');
  for (const name of others) await expect(seats.getByRole('button', { name: room.removeWho(name) })).toBeVisible();
});

test('two people take turns in a seat, a hand each', async ({ newPlayer, server }) => {
  test.slow(true, 'It plays two whole hands at the brisk pace.');
  const first = await newPlayer({ ...LAPTOP, chinese });
  const second = await newPlayer({ ...SMALL_PHONE, chinese });
  const { result, room, waiting } = first.t;
  const link = await server.createRoom({
    game: 'classic',
    pace: 'brisk',
    ai_level: 'easy',
    rules: { start_level: '7' },
  });
  await first.startAlone(link, 'Mei');
  await watch(second, link, 'Bo');
  await expect(second.button(room.askForSeat)).toBeVisible();
  await audit(second.page, 'ways-to-play');
  await second.press(waiting.takeTurns);
  await second.press(waiting.ask('Mei'));
  await sees(second, waiting.youAsked('Mei'));
  await sees(first, waiting.asksYou('Bo'));
  await audit(first.page, 'turns-asked');
  await first.press(waiting.agree);
  await sees(second, waiting.youPlayNext('Mei', waiting.nowAtLevel('7')));
  await audit(second.page, 'turns-waiting');

  await first.playOut();
  await expect(first.button(result.nextHand)).toBeVisible();
  await expect(first.button(waiting.stop)).toBeVisible();
  await audit(first.page, 'turns-result');
  await first.press(result.nextHand);
  await sees(second, waiting.yourHand);
  await expect(first.button(waiting.stop)).toBeVisible();
  await expect(first.cards).toHaveCount(0);
  await expect(first.page.getByText(room.lostSeat)).toBeHidden();

  await second.playOut();
  await second.press(result.nextHand);
  await sees(first, waiting.yourHand);
  await second.press(waiting.stop);
  await sees(first, waiting.notSharing('Bo'));
  await expect(first.moveButton).toBeVisible();
});

test('at a full screen, requests wait behind a bell and cover nothing', async ({ newPlayer, server }) => {
  const host = await newPlayer({ ...SMALL_PHONE, chinese });
  const late = await newPlayer({ ...LAPTOP, chinese });
  const { page } = host;
  const { room, table, waiting } = host.t;
  const faults = async () => [...(await page.evaluate(layoutFaults)), ...(await page.evaluate(crowdingFaults))];
  const link = await server.createRoom({ game: 'friends', pace: 'lockstep', rules: { seats: 8 } });
  await host.join(link, 'Mei');
  // Lin never answers, so the deal stands still.
  await arrive(host, link, ['Lin']);
  await host.press(host.t.lobby.start);
  await watch(late, link, 'Bo');

  await test.step('the host finds a request for a seat, and declines it', async () => {
    await late.press(room.askForSeat);
    await expect(host.button(waiting.notices)).toBeVisible();
    await expect.poll(faults).toEqual([]);
    await audit(page, 'bell');
    await host.press(waiting.notices);
    await host.press(room.notNow);
    await expect(host.button(waiting.notices)).toBeHidden();
  });

  await test.step('a partner gets the seat that is left, as the question says', async () => {
    await late.press(waiting.takeTurns);
    await late.press(waiting.ask('Mei'));
    await host.press(waiting.notices);
    await host.press(waiting.agree);
    await expect(late.button(waiting.stop)).toBeVisible();
    await host.press(table.menu);
    await host.press(table.leaveSeat);
    await sees(host, table.confirmLeave('Bo'));
    await Promise.all([sees(late, waiting.ownSeat), host.press(table.leaveSeat)]);
  });

  await test.step('a host who watches takes a seat without asking', async () => {
    // Having seen that seat's cards, the host may have no other in this hand.
    for (const name of [table.menu, table.leaveSeat, table.leaveSeat]) await late.press(name);
    await host.press(room.takeSeat);
    await host.press(room.give(room.aiName(room.numberedSeat(1))));
    await expect(host.button(room.auto)).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});

test('the score sheet of eight shows each level and the banker’s side', async ({ newPlayer, server }) => {
  const reader = await newPlayer({ ...SMALL_PHONE, chinese });
  const { page, t } = reader;
  const link = await server.createRoom({
    game: 'friends',
    pace: 'lockstep',
    ai_level: 'easy',
    rules: { seats: 8, max_hands: 2 },
  });
  await reader.join(link, 'Uncle Christopher');
  await audit(page, 'eight-free');
  await reader.press(t.lobby.stand);
  await reader.press(t.lobby.start);
  await expect(reader.button(t.result.playAgain)).toBeVisible();
  await reader.press(reader.link(t.result.scores));

  const hands = page.getByRole('table').getByRole('list');
  await expect(hands).toHaveCount(2);
  await expect(hands.first().getByRole('listitem')).toHaveCount(8);
  const id = new URL(page.url()).pathname.split('/').pop();
  const sheet = (await (await page.request.get(`/api/v1/matches/${id}`)).json()) as ScoreSheet;
  const bankers = hands.first().getByRole('listitem').filter({ hasText: t.history.bankersSide });
  await expect(bankers).toContainText(sheet.hands[0]?.bankers.map((seat) => t.room.numberedSeat(seat + 1)) ?? []);
  await expect(page.getByText(t.history.won, { exact: true })).toHaveCount(sheet.winners?.length ?? -1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await audit(page, 'sheet-of-eight');
});
