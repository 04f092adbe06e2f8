import type { Route } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { profile } from '../../web-client/src/i18n/en/profile';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { LAPTOP, PHONE, type Player } from './player';
import { Puzzler } from './puzzler';

test('a recovery code brings a seat to other devices until it is replaced, and all can be deleted', async ({
  newPlayer,
  server,
}) => {
  const phone = await newPlayer(PHONE);
  const laptop = await newPlayer(LAPTOP);
  const tablet = await newPlayer(PHONE);
  const { t } = phone;
  const link = await server.createRoom({ game: 'classic', pace: 'lockstep' });
  await phone.startAlone(link, 'Mei');
  await expect(phone.cards).toHaveCount(1);
  const hand = await phone.hand();
  const field = phone.page.getByLabel(t.home.recoveryCode, { exact: true });

  await test.step('the code is shown, and saved', async () => {
    await phone.page.goto('/');
    await phone.press(phone.link(t.home.profile));
    await phone.press(profile.get);
    await expect(phone.page.getByRole('img', { name: profile.qr })).toBeVisible();
    await audit(phone.page, 'profile');
  });
  const code = await field.inputValue();
  const [download] = await Promise.all([
    phone.page.waitForEvent('download'),
    phone.press(phone.link(profile.saveFile)),
  ]);

  await test.step('the saved file is pasted where the room asks for a name', async () => {
    await laptop.page.goto(link);
    await laptop.press(t.home.haveCode);
    await laptop.page
      .getByRole('textbox', { name: t.home.recoveryCode })
      .fill(readFileSync(await download.path(), 'utf8'));
    await laptop.press(t.home.recover);
    await expect.poll(() => laptop.hand()).toEqual(hand);
  });

  await test.step('an old code is refused when scanned, and the new one leads back to the room', async () => {
    await phone.press(profile.replace);
    await phone.press(profile.makeNew);
    await expect(field).not.toHaveValue(code);
    await tablet.page.goto(`/profile#${code}`);
    await tablet.press(t.home.recover);
    await expect(tablet.page.getByText(t.refusals.bad_recovery_code)).toBeVisible();
    expect(tablet.page.url()).toBe(`${server.url}/profile`);
    await audit(tablet.page, 'recover');
    await tablet.page
      .getByRole('textbox', { name: t.home.recoveryCode })
      .fill((await field.inputValue()).toLowerCase());
    await tablet.press(t.home.recover);
    await tablet.press(tablet.page.getByRole('button', { name: t.home.backToRoom }));
    await expect.poll(() => tablet.hand()).toEqual(hand);
  });

  await test.step('deleting ends the room that was played alone, on every device', async () => {
    await phone.press(profile.erase);
    await phone.press(phone.page.getByRole('dialog').getByRole('button', { name: profile.erase }));
    await expect(phone.page.getByRole('heading', { name: profile.erased })).toBeVisible();
    await audit(phone.page, 'erased');
    await phone.press(phone.link(t.common.home));
    await expect(phone.page.getByRole('button', { name: t.home.learn })).toBeVisible();
    await expect(laptop.page.getByText(t.room.unknown)).toBeVisible();
    expect(await phone.page.context().cookies()).toEqual([]);
  });
});

const codeField = ({ page, t }: Player) => page.getByRole('textbox', { name: t.home.recoveryCode, exact: true });

async function recover(player: Player, code: string) {
  await player.press(player.button(player.t.home.haveCode).last());
  await codeField(player).fill(code);
  await player.press(player.t.home.recover);
}

test('a device that is signed out loses the seat, and is led to its recovery code', async ({ newPlayer, server }) => {
  const phone = await newPlayer(PHONE);
  const tablet = await newPlayer({ ...PHONE, chinese: true });
  const newRoom = () => server.createRoom({ game: 'classic', pace: 'lockstep' });
  const link = await newRoom();
  await phone.startAlone(link, 'Mei');
  await expect(phone.cards).toHaveCount(1);
  await phone.page.goto('/profile');
  await phone.press(profile.get);
  const code = () => codeField(phone).inputValue();

  async function signOthersOut() {
    const old = await code();
    await phone.press(profile.replace);
    await phone.press(phone.page.getByRole('switch', { name: profile.signOut }));
    await phone.press(profile.makeNew);
    await expect(codeField(phone)).not.toHaveValue(old);
  }

  await test.step('after a recovery, the way back leads to the recovered guest’s room', async () => {
    await tablet.join(await newRoom(), 'Somebody else');
    await tablet.page.goto('/profile');
    await recover(tablet, await code());
    await tablet.press(tablet.page.getByRole('button', { name: tablet.t.home.backToRoom }));
    await expect(tablet.page).toHaveURL(link);
    await expect(tablet.cards).toHaveCount(1);
  });

  await test.step('at the table', async () => {
    await signOthersOut();
    await expect(tablet.page.getByRole('dialog', { name: tablet.t.home.signedOut })).toBeVisible();
    await expect(tablet.cards).toHaveCount(0);
    await audit(tablet.page, 'signed-out');
    await recover(tablet, await code());
    await expect(tablet.cards).toHaveCount(1);
  });

  await test.step('on the home page, where it can go on as a new guest', async () => {
    await tablet.page.goto('/history');
    await expect(tablet.link(tablet.t.history.goOn)).toBeVisible();
    await tablet.press(tablet.page.locator('a[href="/"]'));
    await signOthersOut();
    const play = tablet.page.getByRole('button', { name: tablet.t.home.quickGame });
    await tablet.press(play);
    await tablet.press(tablet.t.home.goOnAsNew);
    await tablet.press(play);
    await expect(tablet.cards.first()).toBeVisible();
  });

  await test.step('a code whose replacement got no answer is no longer shown', async () => {
    const lose = async (route: Route) => route.fetch().then(() => route.abort());
    await phone.page.route('/api/v1/players/me/recovery', lose, { times: 1 });
    await phone.press(profile.replace);
    await phone.press(profile.makeNew);
    await expect(phone.page.getByText(profile.unanswered)).toBeVisible();
    await expect(codeField(phone)).toBeHidden();
    await audit(phone.page, 'code-unanswered');
    await phone.press(profile.makeNew);
    await expect(codeField(phone)).toBeVisible();
  });
});

test('a deleted name leaves the chat on other people’s screens', async ({ newPlayer, server }) => {
  const stays = await newPlayer({ ...PHONE, chinese: true });
  const leaves = await newPlayer(PHONE);
  const link = await server.createRoom({ game: 'classic' });
  await stays.join(link, '外婆');
  await leaves.join(link, 'Mei');
  await leaves.say('Goodbye');
  await stays.press(stays.t.room.unread(1));
  await expect(stays.page.getByRole('log')).toHaveText('Mei Goodbye');
  await leaves.page.goto('/profile');
  await leaves.press(profile.erase);
  await leaves.press(leaves.page.getByRole('dialog').getByRole('button', { name: profile.erase }));
  await expect(stays.page.getByRole('log')).toHaveText(`${stays.t.room.deletedPlayer} Goodbye`);
});

test('a win at the puzzle belongs to the guest who made it', async ({ newPlayer, server }) => {
  const phone = await newPlayer(PHONE);
  const tablet = await newPlayer(PHONE);
  const { t } = phone;
  const puzzler = new Puzzler(tablet);
  const puzzle = await server.todays('warmup');
  const call = async (path: string, data: object, token = '') => {
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
    return (await phone.page.request.post(`/api/v1${path}`, { data, headers })).json();
  };
  const mei = await call('/players', { name: 'Mei' });
  const bo = await call('/players', { name: 'Bo' });
  const newCode = async (token: string) => (await call('/players/me/recovery', { sign_out_others: true }, token)).code;
  const leaders = async () => {
    const board = await (await phone.page.request.get(`/api/v1/puzzles/${puzzle.id}/leaderboard`)).json();
    return board.entries.map(({ name }: { name: string }) => name);
  };
  await tablet.page.clock.install();
  await tablet.page.goto('/profile');
  await recover(tablet, await newCode(mei.token));
  await expect(tablet.page).toHaveURL('/');
  await puzzler.open(puzzle);

  await test.step('it waits while the device is signed out', async () => {
    const code = await newCode(mei.token);
    // The first report of a move would find it out before the win.
    await tablet.page.route('**/attempts', (route) => route.abort());
    await puzzler.tap(server.solve(puzzle));
    await expect(tablet.page.getByRole('dialog', { name: t.home.signedOut })).toBeVisible();
    await tablet.page.clock.runFor(20_000);
    await recover(tablet, code);
    await expect.poll(leaders).toEqual(['Mei']);
  });

  await test.step('the next guest of that browser gets an untouched board', async () => {
    await tablet.page.goto('/profile');
    await recover(tablet, await newCode(bo.token));
    await expect(tablet.page).toHaveURL('/');
    await puzzler.open(puzzle);
    expect(await leaders()).toEqual(['Mei']);
  });
});
