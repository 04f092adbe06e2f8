import { t } from '../../i18n/language.svelte';
import type { Card, TableEvent } from '../../protocol';
import type { Room } from '../room/room.svelte';
import { rankLabel, rankOf, suitOf } from '../rules/cards';
import { trumpsLine } from './news';

function spokenCard(card: Card): string {
  const suit = suitOf(card);
  const rank = rankOf(card);
  if (!suit || !rank) return card === 'JK' ? t.cards.bigJoker : t.cards.smallJoker;
  return t.cards.name(t.cards.groups[suit], t.comfort.spokenRank(rankLabel(rank)));
}

function spokenPlay(cards: Card[]): string {
  const names = [...new Set(cards)].map(spokenCard);
  if (names.length === cards.length && cards.length <= 2) return t.common.list(names);
  return names.length === 1 ? t.comfort.spokenSet(names.join(), cards.length) : t.table.cardCount(cards.length);
}

/** What is said aloud of an event, if anything. It is brief, so that speech keeps up with the play. */
export function spoken(event: TableEvent, room: Room): string[] {
  switch (event.type) {
    case 'played':
      return [spokenPlay(event.cards)];
    case 'declared':
    case 'trump_set':
      return [trumpsLine(room.order)];
    case 'bid':
      return [event.points ? t.bidding.bid(event.points) : t.bidding.pass];
    default:
      return [];
  }
}
