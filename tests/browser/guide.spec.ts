import { execFileSync } from 'node:child_process';
import { rules as en } from '../../web-client/src/i18n/en/rules';
import { rules as zh } from '../../web-client/src/i18n/zh/rules';
import type { Game, Rules, Switches } from '../../web-client/src/protocol';
import { GAMES, PACKS, PRESETS, SWITCHES } from '../../web-client/src/shengji/generated/rules';
import {
  cardsIn,
  COMING_OUT,
  DECLARATIONS,
  DUTIES,
  gainOf,
  kittyExample,
  ORDER,
  PLAIN_BID,
  plainSuitUnder,
  SETS,
  shapesUnder,
  SIDES,
  SOLO,
  throwsUnder,
  TRICKS,
  trumpsUnder,
  WIDE_DECLARATIONS,
  type TrickName,
} from '../../web-client/src/shengji/guide/examples';
import { factsOf, SEATS, topOf } from '../../web-client/src/shengji/guide/facts';
import { pointsIn } from '../../web-client/src/shengji/rules/cards';
import { bandsOf } from '../../web-client/src/shengji/rules/solo';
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

const rulesOf = (game: Game, switches: Switches = {}): Rules => ({ ...PRESETS[game], ...switches });

/** Seat 0 banks, with seat 2 if it has a partner, at a table of four. Unless `more` says otherwise, it keeps the kitty. */
function score(game: Game, points: number, switches: Switches = {}, more = {}) {
  const rules = { seats: SEATS, ...switches };
  const { cards, lastLead } = kittyExample(rulesOf(game, rules));
  const last = { kitty: cards, last_winner: 0, last_lead: lastLead };
  const table = game === 'sandaha' ? { bid: PLAIN_BID } : { levels: ['2', '2', '2', '2'] };
  const sides = game === 'friends' && { bankers: [0, 2] };
  return judge({ ask: 'score', game, rules, trump: 'H', banker: 0, points, ...table, ...sides, ...last, ...more });
}

/** The rules that change which examples the guide shows, or what their cards are worth. */
const VARIANTS: [Game, Switches][] = [
  ['forty', {}],
  ['forty', { twos: true, throw_suits: 'trumps' }],
  ['tractor', {}],
  ['friends', { seats: SEATS, twos: true }],
  ...PACKS.map((without, place): [Game, Switches] => ['sandaha', { without, throw_suits: place ? 'any' : 'trumps' }]),
];

function declareInTurn(ladder: Record<string, string>, rules = {}) {
  const hands = Object.values(ladder);
  const declarations = hands.map((cards, seat) => ({ seat, cards }));
  return judge({ ask: 'declare', game: 'tractor', rules, level: ORDER.level, hands, declarations });
}

function choices(cards: string[], count: number): string[][] {
  if (count === 0) return [[]];
  return cards.flatMap((card, place) => choices(cards.slice(place + 1), count - 1).map((rest) => [card, ...rest]));
}

for (const [game, switches] of VARIANTS) {
  const rules = rulesOf(game, switches);
  const hasDecks = ({ decks = 0 }) => game !== 'sandaha' || decks <= rules.decks;

  test(`the judge agrees with the tricks and the order of cards of ${game} ${JSON.stringify(switches)}`, () => {
    const ofSets: TrickName[] = rules.decks > 1 ? ['pair', 'pairRuff', 'tractor', 'triple'] : [];
    const ofSingles: TrickName[] = ['highest', 'discard', 'ruff', 'overruff', 'tie'];
    for (const name of [...ofSingles, ...ofSets, ...throwsUnder(rules)].filter((name) => hasDecks(TRICKS[name]))) {
      const { decks, plays, stood, winner, points } = TRICKS[name];
      const answer = trick(game, plays, { rules: { ...switches, decks } });
      expect(answer, name).toMatchObject({ winner, points });
      expect((answer.lead as string[]).sort(), name).toEqual(cardsIn(stood ?? plays[0]).sort());
    }

    const trumps = trumpsUnder(rules);
    for (const cards of [Object.values(trumps).join(' '), plainSuitUnder(rules)].map(cardsIn)) {
      cards.slice(1).forEach((lower, place) => {
        const plays = [lower, ...cards.slice(place, place + 1)];
        const equal = [trumps.peers, trumps.twos].some((equals) => plays.every((card) => equals?.includes(card)));
        expect(trick(game, plays, { rules: switches }).winner, plays.join(' ')).toBe(equal ? 0 : 1);
      });
    }

    const verdicts = { tractor: { winner: 0 }, noTractor: { illegal: { code: 'throw_not_allowed' } } };
    for (const kind of rules.decks > 1 ? (['tractor', 'noTractor'] as const) : []) {
      for (const cards of Object.values(shapesUnder(rules)[kind])) {
        expect(trick(game, [cards], { rules: { ...switches, throws: false } }), cards).toMatchObject(verdicts[kind]);
      }
    }
  });
}

test('a forced play is the only legal one, and a free one is refused under stricter rules', () => {
  for (const [name, { decks, lead, hand, play, forced, holds }] of Object.entries(DUTIES)) {
    const isLegal = (game: Game, rules: Switches, cards = play) =>
      !trick(game, [lead, cards], { hands: [lead, hand], rules }).illegal;
    const plays = [...new Set(choices(cardsIn(hand), cardsIn(lead).length).map((cards) => cards.join(' ')))];
    const tables: [Game, Switches][] = SWITCHES.follow.values.map((follow) => [
      'tractor',
      { decks, follow, twos: true },
    ]);
    if (!decks) tables.push(...PACKS.map((without): [Game, Switches] => ['sandaha', { without }]));
    for (const [game, rules] of tables.filter((table) => holds(rulesOf(...table)))) {
      expect(
        (forced ? plays : [play]).filter((cards) => isLegal(game, rules, cards)),
        name,
      ).toEqual([play]);
    }
    expect(isLegal('tractor', { decks, keep_sets: false }), name).toBe(forced);
  }
});

test('the judge agrees with the triples, the fours and the declarations', () => {
  for (const cards of Object.values(SETS)) {
    expect(trick('tractor', [cards], { rules: { decks: 4, throws: false } }), cards).toMatchObject({ winner: 0 });
  }
  expect(declareInTurn(DECLARATIONS)).toMatchObject({ declarer: 3, trump: 'none' });
  expect(declareInTurn(WIDE_DECLARATIONS, { decks: 3 })).toMatchObject({ declarer: 2, trump: 'none' });
});

test('the judge agrees with the trick that finds a friend, and with who goes up', () => {
  const { called, plays, friend, points } = COMING_OUT;
  expect(plays.indexOf(called)).toBe(friend);
  expect(trick('friends', plays)).toMatchObject({ winner: friend, points });
  for (const [name, { bankers, total, levels }] of Object.entries(SIDES)) {
    for (const decks of [2, 3, 4]) {
      const table = { levels: levels.map(() => '2'), bankers };
      expect(score('friends', (total * decks) / 2, { seats: 5, decks }, table), name).toMatchObject({ levels });
    }
  }
});

test('the judge agrees with the kitty of each rule', () => {
  for (const game of ['classic', 'tractor', 'sandaha'] as const) {
    for (const kitty of SWITCHES.kitty.values) {
      const { cards, points, multiplier } = kittyExample(rulesOf(game, { kitty }));
      expect(score(game, points, { kitty }, { last_winner: 1 }).total).toBe(points + pointsIn(cards) * multiplier);
    }
  }
});

test('the judge agrees with the settling of sandaha', () => {
  const bands = bandsOf(PLAIN_BID);
  const totals = bands.flatMap((band) => [band.from, topOf(bands, band) ?? 150]);
  for (const switches of [{}, { seats: 3, banker_wins_double: true }, { stakes: 'flat' }] satisfies Switches[]) {
    for (const { bid, total } of [SOLO, ...totals.map((total) => ({ bid: PLAIN_BID, total }))]) {
      const { gains } = score('sandaha', total, switches, { bid });
      expect(gains, `${total} of ${bid}`).toHaveProperty('1', gainOf(rulesOf('sandaha', switches), bid, total));
    }
  }
});

for (const game of GAMES.filter((game) => game !== 'sandaha')) {
  test(`the judge agrees with the scoring of ${game}`, () => {
    const { rules, bands, stride, threshold } = factsOf(PRESETS[game]);
    for (const band of bands) {
      const risen = String(2 + band.rise);
      const levels = band.held ? [risen, '2', risen, '2'] : ['2', risen, '2', risen];
      for (const total of [band.from, topOf(bands, band, stride) ?? 85]) {
        expect(score(game, total), `${total} points`).toMatchObject({
          held: total < threshold,
          levels,
          next_banker: band.held ? 2 : 1,
        });
      }
    }
    const holdingAt = (level: string) => score(game, 0, {}, { levels: [level, '2', level, '2'] }).match_over;
    expect(holdingAt('Q')).toBe(rules.end === 'reach_K');
    expect(holdingAt(rules.end === 'reach_K' ? 'Q' : 'A')).toBe(true);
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

  await reader.press(t.lobby.games.sandaha);
  await expect(heading(en.solo.bidding.title)).toBeVisible();
  await expect(heading(en.deal.title)).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await audit(page, 'rules-sandaha');

  await reader.press(t.common.otherLanguage);
  await page.reload();
  await expect(heading(zh.pairs.title)).toBeVisible();
});
