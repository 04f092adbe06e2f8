import type { learn } from '../../i18n/en/learn';
import type { Card, GameEvent } from '../../protocol';
import { pointsIn } from '../rules/cards';
import { BURIED, DECLARED, HANDS, KITTY, LEARNER, RESULT, SEATS, TRICKS, TRUMPS, winnerOf } from './deal';

interface Task {
  ask: 'declare' | 'bury' | 'play';
  cards: Card[];
}

/** One tip, and what happens once the learner has done its task or, if it has none, asked for the next. */
export interface Step {
  name: keyof typeof learn.tips;
  task?: Task;
  events: GameEvent[];
  /** Whether its events teach nothing new, and so are shown quickly. */
  fast?: boolean;
}

const dealing = (HANDS[LEARNER] ?? []).flatMap((_, round) =>
  HANDS.map((hand, seat): GameEvent => ({ type: 'dealt', seat, cards: hand.slice(round, round + 1) })),
);

function playing(): GameEvent[] {
  let leader = LEARNER;
  return TRICKS.flatMap((cards): GameEvent[] => {
    const plays = cards.map((card, turns) => ({ seat: (leader + turns) % SEATS.length, cards: [card] }));
    leader = winnerOf(plays) ?? leader;
    return [
      ...plays.map((play) => ({ type: 'played' as const, ...play })),
      { type: 'trick_won', seat: leader, points: pointsIn(cards) },
    ];
  });
}

const PLAY: GameEvent[] = [...playing(), { type: 'hand_scored', ...RESULT }];
const indexOfPlay = (card: Card) => PLAY.findIndex((event) => event.type === 'played' && event.cards.includes(card));

/** The events from the play of one card up to that of another. */
const between = (first: Card, stop?: Card) => PLAY.slice(indexOfPlay(first), stop ? indexOfPlay(stop) : undefined);

const play = (name: Step['name'], card: Card, stop?: Card): Step => ({
  name,
  task: { ask: 'play', cards: [card] },
  events: between(card, stop),
});

export const STEPS: Step[] = [
  { name: 'welcome', events: dealing },
  {
    name: 'declare',
    task: { ask: 'declare', cards: DECLARED },
    events: [
      { type: 'declared', seat: LEARNER, cards: DECLARED },
      { type: 'trump_set', ...TRUMPS, banker: LEARNER },
    ],
  },
  { name: 'trumps', events: [{ type: 'kitty_taken', seat: LEARNER, cards: KITTY }] },
  { name: 'bury', task: { ask: 'bury', cards: BURIED }, events: [{ type: 'buried', seat: LEARNER, cards: BURIED }] },
  play('lead', 'SA', 'S6'),
  { name: 'points', events: [] },
  play('leadAgain', 'S6', 'CA'),
  { name: 'attackers', events: between('CA', 'C4') },
  play('follow', 'C4', 'C0'),
  play('feed', 'C0', 'H4'),
  play('ruff', 'H4', 'H2'),
  { name: 'onward', events: between('H2', 'JK'), fast: true },
  play('last', 'JK'),
];

/** How long to pause after `event`, before the next one of the same step. */
export function pauseAfter(event: GameEvent, { fast }: Step): number {
  if (event.type === 'trick_won') return fast ? 700 : 1400;
  if (event.type === 'played') return fast ? 300 : 600;
  return event.type === 'dealt' ? 180 / SEATS.length : 0;
}
