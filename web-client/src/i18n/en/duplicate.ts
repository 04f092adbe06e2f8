import type { ContestKind } from '../../protocol';

/** For rooms that play the same deals as others, and for their score sheets and replays. */
export const duplicate = {
  contests: { daily: 'Daily deal', round: 'Tournament' } satisfies Record<ContestKind, string>,
  table: (round: number, table: number) => `Round ${round} · Table ${table}`,
  onlyPoints: 'Only points count. They are compared with what others make of the same cards.',
  mayLeave: 'You can leave, and play on later.',
  score: 'Score',
  scoreKey: (names: string) =>
    `For ${names}, a score is the points taken as attackers, less those given up as bankers.`,
  took: (points: number) => `You took ${points}`,
  gaveUp: (points: number) => `You gave up ${points}`,
  attackersTook: (points: number) => `The attackers took ${points}`,
  compared: 'This is compared with what others made of your cards.',
  attackNext: 'Next you attack, and every point that you take is added.',
  dealsSoon: 'The cards are dealt once everyone is here.',
  ifGone: 'If someone has gone, the organiser can put the AI in for them.',
  here: 'Here',
  awaited: 'Not here yet',
  closed: 'This round was closed',
  closedHelp: 'The organiser closed it before this table had finished. Only the finished hands count.',
  tooEarly: 'These cards are still in play',
  tooEarlyDaily: 'If this is today’s daily deal, play both hands yourself first. Then open the link again.',
  tooEarlyRound: 'A tournament’s deals open when the round is over.',
  playDaily: 'Go to the daily deal',
};
