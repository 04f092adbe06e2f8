import type { ContestKind } from '../../protocol';

export const record = {
  title: 'Wins and losses',
  latest: (hands: number) => `Your latest ${hands.toLocaleString('en')} hands`,
  side: 'Side',
  sides: { banker: 'As banker', with_banker: 'With the banker', attacker: 'As attacker' },
  partner: 'Partner',
  ai: 'The AI',
  won: 'Hands won',
  outOf: (won: number, played: number) => `${won} of ${played}`,
  allPartners: (count: number) => `Show all ${count} partners`,
  rooms: 'Rooms I made',
  earlierRooms: 'Show earlier rooms',
  made: (day: string) => `Made on ${day}`,
  noMatch: 'No match has started here yet.',
  enter: 'Go to room',
  contests: { daily: 'Daily deal', round: 'Tournament round' } satisfies Record<ContestKind, string>,
  result: 'Result',
};
