import { t } from '../i18n/language.svelte';
import type { Occupant } from '../protocol';
import type { Room } from './room.svelte';

/** What is worth saying under someone's name. */
export function labelsOf(room: Room, occupant: Occupant): string {
  const labels = [
    occupant.player === room.me && t.room.you,
    occupant.player === room.info.host && t.room.host,
    occupant.kind === 'bot' && t.room.bot,
    occupant.level && t.lobby.aiLevels[occupant.level],
    !occupant.connected && t.room.away,
    occupant.auto && occupant.kind !== 'ai' && t.room.auto,
  ];
  return labels.filter(Boolean).join(' · ');
}
