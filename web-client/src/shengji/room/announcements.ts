import { t } from '../../i18n/language.svelte';
import type { RoomInfo } from '../../protocol';
import { StoredForGuest } from '../../shared/stored';
import { matters } from '../rules/switches';
import { SWITCH_NAMES } from '../settings/offered';
import { settingOf } from '../settings/wording';
import type { Room } from './room.svelte';
import { watchAnnouncer } from './watching';

/** What a player is told about when it changes, each as JSON under its name. */
type Snapshot = Record<string, string>;

/** The latest room's snapshot is stored, so that changes made while the page was closed are announced too. */
const lastSeen = new StoredForGuest('room-seen', (value): value is Snapshot => typeof value === 'object');

function snapshotOf({ id, me, info, view }: Room): Snapshot {
  const { host, game, rules, pace, turn_seconds, hints, take_backs, ai_level, locked, listed } = info;
  const calledOff = info.lineup?.called_off ? info.match_id : null;
  const seated = view.seat !== null;
  const askedSlow = info.slow_request === me;
  const settings = { game, ...rules, pace, turn_seconds, hints, take_backs, ai_level, locked, listed };
  const snapshot = { id, host, calledOff, seated, askedSlow, ...settings };
  return Object.fromEntries(Object.entries(snapshot).map(([name, value]) => [name, JSON.stringify(value)]));
}

/** Each setting as the lobby words it. */
function settingLines({
  rules,
  pace,
  turn_seconds,
  hints,
  take_backs,
  ai_level,
  locked,
  listed,
}: RoomInfo): Record<string, string> {
  const { lobby, house } = t;
  const switches = SWITCH_NAMES.filter((name) => matters(name, rules));
  return {
    ...Object.fromEntries(switches.map((name) => [name, house.setTo(house.switches[name], settingOf(name, rules))])),
    seats: house.setTo(house.seats, String(rules.seats)),
    decks: house.setTo(house.decks, String(rules.decks)),
    pace: house.setTo(lobby.pace, lobby.paces[pace]),
    turn_seconds: house.setTo(lobby.clock, turn_seconds ? lobby.seconds(turn_seconds) : lobby.noClock),
    ai_level: house.setTo(lobby.aiLevel, lobby.aiLevels[ai_level]),
    hints: hints ? t.room.hintsOn : t.room.hintsOff,
    take_backs: take_backs ? t.takeBack.on : t.takeBack.off,
    locked: locked ? t.room.locked : t.room.unlocked,
    listed: listed ? lobby.listed : lobby.unlisted,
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
  if (changed.includes('seats') && changed.includes('seated') && room.view.seat === null)
    lines.push(t.waiting.unseated(info.rules.seats));
  if (room.lastChangeWasMine) return lines;
  if (changed.includes('calledOff') && info.lineup?.called_off && !info.duplicate) lines.push(t.room.calledOff);
  if (changed.includes('askedSlow') && !info.slow_request && info.pace !== 'slow' && room.view.seat !== null)
    lines.push(t.slowPace.declined(room.hostName));
  const settings = settingLines(info);
  if (changed.includes('game')) {
    const seats = changed.includes('seats') ? (settings.seats ?? []) : [];
    return lines.concat(t.room.gameChanged(t.lobby.games[info.game]), seats);
  }
  const settingsChanged = changed.flatMap((name) => settings[name] ?? []);
  return settingsChanged.length ? [...lines, t.room.settingsChanged, ...settingsChanged] : lines;
}

/** Returns a function that gives a line for each change to `room` since it was last called. */
export function announcer(room: Room): () => string[] {
  let known = lastSeen.get();
  const newWatches = watchAnnouncer(room);
  return () => {
    const snapshot = snapshotOf(room);
    const changed = Object.keys(snapshot).filter((name) => snapshot[name] !== known?.[name]);
    // A snapshot that an earlier version stored lacks the newer settings, and they haven't changed.
    const comparable = changed.filter((name) => known?.[name] !== undefined);
    known = snapshot;
    if (changed.length) lastSeen.set(snapshot);
    return changed.includes('id') ? [] : [...linesOf(room, comparable), ...newWatches()];
  };
}
