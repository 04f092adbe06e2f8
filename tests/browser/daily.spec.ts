import { daily } from '../../web-client/src/i18n/en/daily';
import { duplicate } from '../../web-client/src/i18n/en/duplicate';
import { replay } from '../../web-client/src/i18n/en/replay';
import { tryout } from '../../web-client/src/i18n/en/tryout';
import type { DailyDeal } from '../../web-client/src/protocol';
import { signed } from '../../web-client/src/shengji/rules/solo';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { openPicture } from './picture';
import { answerUntil, PHONE } from './player';
import { zonesADayApart } from './server';

test('the daily deal is left, resumed and compared, and its cards are closed to a friend who has yet to play', async ({
  newPlayer,
  server,
}) => {
  const [today, tomorrow] = zonesADayApart();
  await server.restartIn(today);
  const mei = await newPlayer(PHONE);
  const { page, t } = mei;
  // The page offers no pace without pauses.
  await page.route('**/challenges/daily', (route) =>
    route.continue(route.request().method() === 'POST' ? { postData: { pace: 'lockstep' } } : {}),
  );
  await page.goto('/daily');
  await expect(page.getByText(daily.nobody)).toBeVisible();
  await mei.press(daily.play);
  await mei.giveName('Mei');
  await expect(page.getByRole('heading', { name: t.result.handNo(1, 2) })).toBeAttached();
  const room = page.url();

  await page.evaluate(answerUntil, 'play');
  await expect(mei.moveButton).toBeVisible();
  for (const help of [t.table.hint, t.room.auto]) await expect(mei.button(help)).toHaveCount(0);
  await mei.pressCard(mei.cards.last());
  await mei.send(1);
  const hand = await mei.hand();
  await page.reload();
  await mei.press(t.table.menu);
  await expect(page.getByRole('dialog')).toContainText(duplicate.onlyPoints);
  await expect(mei.button(t.table.leaveSeat).or(mei.link(t.result.scores))).toHaveCount(0);
  await mei.press(mei.link(duplicate.contests.daily));
  await mei.press(mei.link(daily.resume));
  await expect.poll(() => mei.hand()).toEqual(hand);

  await page.evaluate(answerUntil, null);
  await expect(page.getByText(daily.place(1, 1))).toBeVisible();
  const { date, entries } = (await (await page.request.get('/api/v1/challenges/daily')).json()) as DailyDeal;
  const score = signed(entries[0]?.score ?? NaN);
  await expect(page.getByRole('heading', { name: daily.scored(score) })).toBeVisible();
  await expect(mei.button(t.days.share)).toBeVisible();
  await audit(page, 'daily-end');
  await mei.press(mei.link(t.result.scores));
  await expect(page.getByRole('columnheader', { name: duplicate.score })).toBeVisible();
  await expect(page.getByText(t.history.draw)).toHaveCount(0);

  await mei.press(mei.link(duplicate.contests.daily));
  await expect(page.getByText(daily.tapScore)).toBeVisible();
  const { alt, link } = await openPicture(mei, 'daily');
  expect(link).toBe(`${server.url}/daily/${date}`);
  expect(alt).toContain(`Mei · ${date} · ${duplicate.score} ${score}`);
  const shared = `${date}\n${score.replace('+', '[+]')} · ${daily.place(1, 1)} · .*AI.*\n.*${t.days.streakOf(1)}\n.*/daily/${date}$`;
  await expect(page.getByLabel(t.days.shareText)).toHaveValue(new RegExp(shared));
  await mei.press(t.common.close);
  await audit(page, 'daily-after');
  await mei.press(mei.link(daily.coachOn(1)));
  await expect(page.getByRole('dialog').getByText(replay.coach.method)).toBeVisible();
  const record = page.url();
  await mei.press(t.common.close);
  await page.keyboard.press('End');
  await expect(page.getByRole('region', { name: replay.result })).toContainText(duplicate.contests.daily);
  for (let trick = 0; trick < 2; trick++) await mei.press(replay.previousTrick);
  await mei.press(replay.tryFromHere);
  await page.waitForURL('/r/*');
  await page.evaluate(answerUntil, null);
  const compared = page.getByRole('table', { name: tryout.title }).getByRole('rowheader');
  await expect(compared).toHaveText([tryout.side, tryout.points]);
  await expect(page.getByRole('heading', { name: /^Attackers: \d+ points$/ })).toBeVisible();

  const bo = await newPlayer(PHONE);
  await bo.page.goto(record);
  await expect(bo.page.getByText(duplicate.tooEarly)).toBeVisible();
  await bo.page.goto(room);
  await bo.giveName('Bo');
  await bo.press(bo.link(duplicate.playDaily));
  const ranking = bo.page.getByRole('table', { name: daily.ranking });
  await expect(ranking.getByRole('cell')).toHaveText(['1', 'Mei', score]);

  await server.restartIn(tomorrow);
  await bo.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(bo.page.getByText(daily.nobody)).toBeVisible();
  await bo.page.goto(`/daily/${date}`);
  await expect(bo.page.getByText(daily.pastDay)).toBeVisible();
  await expect(ranking).toContainText('Mei');
});
