import { execFileSync } from 'node:child_process';
import { rules as en } from '../../web-client/src/i18n/en/rules';
import { rules as zh } from '../../web-client/src/i18n/zh/rules';
import type { Game } from '../../web-client/src/protocol';
import { GAMES } from '../../web-client/src/shengji/generated/rules';
import {
  cardsIn,
  COMING_OUT,
  DECLARATIONS,
  DUTIES,
  KEPT_SET,
  kittyExample,
  ORDER,
  PLAIN_SUIT,
  SETS,
  SHAPES,
  SIDES,
  TRICKS,
  TRUMPS,
  WIDE_DECLARATIONS,
} from '../../web-client/src/shengji/guide/examples';
import { factsOf, SEATS, topOf } from '../../web-client/src/shengji/guide/facts';
import { pointsIn } from '../../web-client/src/shengji/rules/cards';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { BINARY } from './server';

function judge(question: object): Record<string, unknown> {
  const answer = JSON.parse(execFileSync(BINARY, ['judge'], { input: JSON.stringify(question), encoding: 'utf8' }));
  expect(answer).not.toHaveProperty('error');
  return answer;
}

const trick = (game: Game, plays: string[], more = {}) =>
  judge({ ask: 'trick', game, ...ORDER, hands: plays, plays, ...more });

/** Seat 0 banks, with seat 2, at a table of four. Unless `more` says otherwise, it also keeps the kitty. */
function score(game: Game, points: number, more = {}) {
  const last = { kitty: kittyExample(game).cards, last_winner: 0, last_lead: kittyExample(game).lastLead };
  const table = { levels: ['2', '2', '2', '2'], ...(game === 'friends' && { rules: { seats: 4 }, bankers: [0, 2] }) };
  return judge({ ask: 'score', game, trump: 'H', banker: 0, points, ...table, ...last, ...more });
}

function declareInTurn(ladder: Record<string, string>, rules = {}) {
  const hands = Object.values(ladder);
  const declarations = hands.map((cards, seat) => ({ seat, cards }));
  return judge({ ask: 'declare', game: 'tractor', rules, level: ORDER.level, hands, declarations });
}

function choices(cards: string[], count: number): string[][] {
  if (count === 0) return [[]];
  return cards.flatMap((card, place) => choices(cards.slice(place + 1), count - 1).map((rest) => [card, ...rest]));
}

test('the judge agrees with every example trick', () => {
  for (const [name, { games, decks, plays, stood, winner, points }] of Object.entries(TRICKS)) {
    for (const game of games) {
      const answer = trick(game, plays, { rules: { seats: SEATS, decks } });
      expect(answer, `${name} in ${game}`).toMatchObject({ winner, points });
      expect((answer.lead as string[]).sort(), name).toEqual(cardsIn(stood ?? plays[0]).sort());
    }
  }
});

test('a forced play is the only legal one', () => {
  for (const { lead, hand, forced } of Object.values(DUTIES)) {
    const plays = choices(cardsIn(hand), cardsIn(lead).length).map((cards) => cards.join(' '));
    const table = { hands: [lead, hand], rules: { decks: 3 } };
    expect([...new Set(plays)].filter((play) => !trick('tractor', [lead, play], table).illegal)).toEqual([forced]);
  }
});

test('the judge agrees with the triples, the fours and their declarations', () => {
  for (const cards of Object.values(SETS)) {
    expect(trick('tractor', [cards], { rules: { decks: 4, throws: false } }), cards).toMatchObject({ winner: 0 });
  }
  const { lead, hand, free } = KEPT_SET;
  const follow = (rules: object) => trick('tractor', [lead, free], { hands: [lead, hand], rules }).illegal;
  expect(follow({ decks: 3 })).toBeUndefined();
  expect(follow({ decks: 3, keep_sets: false })).toMatchObject({ code: 'must_follow_pairs' });
  expect(declareInTurn(WIDE_DECLARATIONS, { decks: 3 })).toMatchObject({ declarer: 2, trump: 'none' });
});

test('the judge agrees with the trick that finds a friend, and with who goes up', () => {
  const { called, plays, friend, points } = COMING_OUT;
  expect(plays.indexOf(called)).toBe(friend);
  expect(trick('friends', plays)).toMatchObject({ winner: friend, points });
  for (const [name, { bankers, total, levels }] of Object.entries(SIDES)) {
    const table = { rules: {}, levels: levels.map(() => '2'), bankers };
    expect(score('friends', total, table), name).toMatchObject({ total, levels });
  }
});

test('the judge agrees with the order of cards, the tractors and the declarations', () => {
  for (const cards of [Object.values(TRUMPS).join(' '), PLAIN_SUIT].map(cardsIn)) {
    cards.slice(1).forEach((lower, place) => {
      const plays = [lower, ...cards.slice(place, place + 1)];
      const equal = plays.every((card) => TRUMPS.peers.includes(card));
      expect(trick('classic', plays).winner, plays.join(' ')).toBe(equal ? 0 : 1);
    });
  }
  for (const { cards, tractor } of Object.values(SHAPES)) {
    const verdict = tractor ? { winner: 0 } : { illegal: { code: 'throw_not_allowed' } };
    expect(trick('tractor', [cards], { rules: { throws: false } }), cards).toMatchObject(verdict);
  }
  expect(declareInTurn(DECLARATIONS)).toMatchObject({ declarer: 3, trump: 'none' });
});

for (const game of GAMES) {
  test(`the judge agrees with the scoring of ${game}`, () => {
    const facts = factsOf(game);
    for (const band of facts.bands) {
      const risen = String(2 + band.rise);
      const levels = band.held ? [risen, '2', risen, '2'] : ['2', risen, '2', risen];
      for (const total of [band.from, topOf(facts, band) ?? 85]) {
        expect(score(game, total), `${total} points`).toMatchObject({
          held: total < facts.threshold,
          levels,
          next_banker: band.held ? 2 : 1,
        });
      }
    }
    const { cards, points, multiplier } = kittyExample(game);
    expect(score(game, points, { last_winner: 1 }).total).toBe(points + pointsIn(cards) * multiplier);
    const holdingAt = (level: string) => score(game, 0, { levels: [level, '2', level, '2'] }).match_over;
    expect(holdingAt('Q')).toBe(facts.rules.end === 'reach_K');
    expect(holdingAt(facts.rules.end === 'reach_K' ? 'Q' : 'A')).toBe(true);
  });
}

test('the rules page shows the chosen game alone, and fits a small phone', async ({ newPlayer }) => {
  const reader = await newPlayer({ width: 360, height: 640, touch: true });
  const { page, t } = reader;
  const heading = (name: string) => page.getByRole('heading', { name, exact: true });
  await page.goto('/rules');
  await expect(heading(en.play.title)).toBeVisible();
  await expect(heading(en.throws.title)).toBeHidden();

  await reader.press(t.lobby.games.tractor);
  await expect(page).toHaveURL(/\/rules\/tractor$/);
  await expect(page.getByText(en.tricks.pairFailed)).toBeVisible();
  await expect(page.getByText(en.tricks.failed)).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await reader.press(t.lobby.games.friends);
  await expect(page).toHaveURL(/\/rules\/friends$/);
  await expect(heading(en.friends.title)).toBeVisible();
  await expect(page.getByText(en.aim.seating)).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await audit(page, 'rules-friends');

  await reader.press(t.common.otherLanguage);
  await page.reload();
  await expect(heading(zh.pairs.title)).toBeVisible();
});
