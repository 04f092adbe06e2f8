import { matters, SWITCHES } from '../house/rules';
import { settingOf } from '../house/wording';
import { t } from '../i18n/language.svelte';
import type { RoomInfo } from '../protocol';
import type { Room } from './room.svelte';

/** Each setting as a line that the lobby would show. */
function settingLines({ rules, pace, turn_seconds, hints, ai_level, locked }: RoomInfo): string[] {
  const { lobby, house } = t;
  const switches = SWITCHES.filter((name) => matters(name, rules));
  return [
    ...switches.map((name) => house.setTo(house.switches[name], settingOf(name, rules))),
    house.setTo(lobby.pace, lobby.paces[pace]),
    house.setTo(lobby.clock, turn_seconds ? lobby.seconds(turn_seconds) : lobby.noClock),
    house.setTo(lobby.aiLevel, lobby.aiLevels[ai_level]),
    hints ? t.room.hintsOn : t.room.hintsOff,
    locked ? t.room.locked : t.room.unlocked,
  ];
}

function ofHost(before: RoomInfo, { info, isHost, hostName }: Room): string[] {
  if (info.host === before.host || info.host === null) return [];
  if (info.absent_host) return [isHost ? t.room.youStandIn : t.room.standsIn(hostName)];
  return [isHost ? t.room.youHost : t.room.nowHosts(hostName)];
}

function ofSettings(before: RoomInfo, { info }: Room): string[] {
  if (info.game !== before.game) return [t.room.gameChanged(t.lobby.games[info.game])];
  const known = settingLines(before);
  const changed = settingLines(info).filter((line) => !known.includes(line));
  return changed.length ? [t.room.settingsChanged, ...changed] : [];
}

/** What a player is told of the changes to their room since it was as `before`. */
export function announcements(before: RoomInfo, room: Room): string[] {
  if (before === room.info || (room.isHost && before.host === room.me)) return [];
  const calledOff = room.info.lineup?.called_off && !before.lineup?.called_off;
  return [...ofHost(before, room), ...(calledOff ? [t.room.calledOff] : []), ...ofSettings(before, room)];
}
