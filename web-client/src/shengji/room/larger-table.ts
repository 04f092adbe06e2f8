import type { Game, RoomInfo, Switches } from '../../protocol';
import { GAMES, SIZES } from '../generated/rules';
import { houseRulesOf } from '../settings/offered';
import { atTable, tableOf } from '../settings/playable';

const MOST_SEATS = Math.max(...SIZES.map(({ seats }) => seats));

export interface Offer {
  game: Game;
  seats: number;
  rules: Switches;
}

/** The games that would seat `people`, or as many as any can, with the room's house rules. */
export function offersFor(people: number, info: Pick<RoomInfo, 'game' | 'rules'>): Offer[] {
  const seats = Math.min(people, MOST_SEATS);
  if (seats <= info.rules.seats) return [];
  return GAMES.flatMap((game) => {
    const table = tableOf(game, seats);
    return table ? [{ game, seats, rules: atTable(game, table, houseRulesOf(info.game, info.rules)) }] : [];
  });
}
