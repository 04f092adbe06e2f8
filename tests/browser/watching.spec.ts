import { expectToFit } from './audit';
import { expect, test } from './fixtures';
import { PHONE, type Player } from './player';

const sees = ({ page }: Player, text: string) => expect(page.getByText(text).first()).toBeVisible();

test('a grandmother asks for the slow pace, and lets a spectator see her cards', async ({ newPlayer, server }) => {
  const host = await newPlayer(PHONE);
  const granny = await newPlayer({ ...PHONE, chinese: true, elder: true });
  const guest = await newPlayer(PHONE);
  const link = await server.createRoom({ game: 'classic', pace: 'brisk', rules: { first_banker: 0 } });
  await host.join(link, 'Mei');
  await granny.join(link, '外婆');
  await host.press(host.t.lobby.start);
  await expect(granny.cards).toHaveCount(12);

  await granny.press(granny.t.table.menu);
  await granny.press(granny.t.slowPace.ask);
  await sees(granny, granny.t.slowPace.sent('Mei'));
  await sees(host, host.t.slowPace.asks('外婆'));
  await host.press(host.t.slowPace.agree);
  await expect(granny.page.getByText(granny.t.slowPace.sent('Mei'))).toBeHidden();
  await sees(granny, granny.t.house.setTo(granny.t.lobby.pace, granny.t.lobby.paces.slow));
  await granny.press(granny.t.common.close);

  const { watching } = guest.t;
  await guest.page.goto(link);
  await guest.giveName('Bo');
  await guest.press(watching.watch);
  await guest.press(watching.ask('外婆'));
  await sees(guest, watching.youAsked('外婆'));
  await granny.press(granny.t.watching.allow);
  await sees(host, watching.sees('Bo', '外婆'));
  await expect(guest.button(watching.stop)).toBeVisible();
  await expect.poll(() => guest.hand()).toEqual(await granny.hand());
  await expectToFit(guest, 'watching');

  await granny.press(granny.t.table.menu);
  await sees(granny, granny.t.watching.label('外婆'));
  await granny.press(granny.t.watching.hideFromAll);
  await sees(guest, watching.youNoLonger('外婆'));
  await guest.press(watching.watch);
  await guest.press(watching.ask('Mei'));
  await sees(guest, watching.seenCards);
});
