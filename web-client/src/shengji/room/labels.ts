import { en } from '../../i18n/en';
import { t } from '../../i18n/language.svelte';
import type { Occupant, Seat, Turns } from '../../protocol';
import { seatName, type Room } from './room.svelte';

/** The labels under someone's name, such as "You · Host". */
export function labelsOf(room: Room, occupant: Occupant): string {
  const isSharing = ({ seated, waiting, agreed }: Turns) => agreed && [seated, waiting].includes(occupant.player);
  const watch = room.info.watches?.find(({ watcher, agreed }) => agreed && watcher === occupant.player);
  const labels = [
    occupant.player === room.me && t.room.you,
    occupant.player === (room.info.absent_host ?? room.info.host) && t.room.host,
    occupant.player === room.info.host && room.info.absent_host && t.room.standIn,
    occupant.kind === 'bot' && t.room.bot,
    occupant.level && t.lobby.aiLevels[occupant.level],
    room.info.turns?.some(isSharing) && t.waiting.takingTurns,
    watch && t.watching.label(room.nameAt(watch.seat)),
    !occupant.connected && t.room.away,
    occupant.auto && occupant.kind !== 'ai' && t.room.auto,
  ];
  return labels.filter(Boolean).join(' · ');
}

/** A name in a record or on a score sheet. The server names the AI and deleted players by their seat, in English. */
export function recordedName(names: string[], seat: Seat): string {
  const name = names[seat];
  const english = seatName(seat, names.length, en.room);
  const place = seatName(seat, names.length);
  if (name === `AI ${english}`) return t.room.aiName(place);
  return name === undefined || name === english ? place : name;
}
