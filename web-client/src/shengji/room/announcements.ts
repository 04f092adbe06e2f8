import { t } from '../../i18n/language.svelte';
import type { RoomInfo } from '../../protocol';
import { StoredForGuest } from '../../shared/stored';
import { matters } from '../rules/switches';
import { SWITCH_NAMES } from '../settings/offered';
import { settingOf } from '../settings/wording';
import type { Room } from './room.svelte';

/** What a player is told about when it changes, each as JSON under its name. */
type Facts = Record<string, string>;

/** How the latest room was when this browser last saw it, so that a page that was closed learns of changes too. */
const lastSeen = new StoredForGuest('room-seen', (value): value is Facts => typeof value === 'object');

function factsOf({ id, info }: Room): Facts {
  const { host, game, rules, pace, turn_seconds, hints, ai_level, locked } = info;
  const calledOff = info.lineup?.called_off ? info.match_id : null;
  const facts = { id, host, calledOff, game, ...rules, pace, turn_seconds, hints, ai_level, locked };
  return Object.fromEntries(Object.entries(facts).map(([name, value]) => [name, JSON.stringify(value)]));
}

/** Each setting as the lobby words it. */
function settingLines({ rules, pace, turn_seconds, hints, ai_level, locked }: RoomInfo): Record<string, string> {
  const { lobby, house } = t;
  const switches = SWITCH_NAMES.filter((name) => matters(name, rules));
  return {
    ...Object.fromEntries(switches.map((name) => [name, house.setTo(house.switches[name], settingOf(name, rules))])),
    pace: house.setTo(lobby.pace, lobby.paces[pace]),
    turn_seconds: house.setTo(lobby.clock, turn_seconds ? lobby.seconds(turn_seconds) : lobby.noClock),
    ai_level: house.setTo(lobby.aiLevel, lobby.aiLevels[ai_level]),
    hints: hints ? t.room.hintsOn : t.room.hintsOff,
    locked: locked ? t.room.locked : t.room.unlocked,
  };
}

function hostLine({ info, isHost, hostName }: Room): string {
  if (info.absent_host) return isHost ? t.room.youStandIn : t.room.standsIn(hostName);
  return isHost ? t.room.youHost : t.room.nowHosts(hostName);
}

function linesOf(room: Room, changed: string[]): string[] {
  const { info } = room;
  const lines = [];
  if (changed.includes('host') && info.host) lines.push(hostLine(room));
  if (room.lastChangeWasMine) return lines;
  if (changed.includes('calledOff') && info.lineup?.called_off) lines.push(t.room.calledOff);
  if (changed.includes('game')) return [...lines, t.room.gameChanged(t.lobby.games[info.game])];
  const settings = settingLines(info);
  const settingsChanged = changed.flatMap((name) => settings[name] ?? []);
  return settingsChanged.length ? [...lines, t.room.settingsChanged, ...settingsChanged] : lines;
}

/** Each call of the function that this returns gives the changes to `room` that the player has yet to be told. */
export function announcer(room: Room): () => string[] {
  let known = lastSeen.get();
  return () => {
    const facts = factsOf(room);
    const changed = Object.keys(facts).filter((name) => facts[name] !== known?.[name]);
    known = facts;
    if (changed.length) lastSeen.set(facts);
    return changed.includes('id') ? [] : linesOf(room, changed);
  };
}
