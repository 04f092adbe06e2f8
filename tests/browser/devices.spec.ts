import { readFileSync } from 'node:fs';
import { profile } from '../../web-client/src/i18n/en/profile';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { LAPTOP, PHONE } from './player';

test('a recovery code brings a seat to other devices until it is replaced, and all can be deleted', async ({
  newPlayer,
  server,
}) => {
  const [phone, laptop, tablet] = [await newPlayer(PHONE), await newPlayer(LAPTOP), await newPlayer(PHONE)];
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

  await test.step('the saved file is pasted at the room’s door', async () => {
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
    await expect(phone.page.getByRole('button', { name: t.home.learn })).toBeVisible();
    await expect(laptop.page.getByText(t.room.unknown)).toBeVisible();
    expect(await phone.page.context().cookies()).toEqual([]);
  });
});
