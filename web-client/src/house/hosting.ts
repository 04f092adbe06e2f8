import { api, hasCode } from '../net/api';
import type { Configure, Game, RoomLink } from '../protocol';
import type { Room } from '../room/room.svelte';
import { Stored } from '../stored';
import { choiceAfter, choiceIn, type HostChoice } from './choice';
import { PRESETS } from './rules';

const stored = new Stored('host-choice', (value): value is object => typeof value === 'object');

export const lastChoice = (): HostChoice => choiceIn(stored.get());

export function rememberGame(game: Game) {
  stored.set({ ...lastChoice(), game });
}

/** Creates a room as `choice` says, or with the bare game if this server won't have the rest. */
export async function createRoom(token: string, { house, ...settings }: HostChoice): Promise<RoomLink> {
  try {
    return await api.createRoom(token, { ...settings, rules: house[settings.game] });
  } catch (error) {
    if (!hasCode(error, 'bad_rules') && !hasCode(error, 'bad_message')) throw error;
    return api.createRoom(token, { game: settings.game });
  }
}

/** Changes a room's settings, and remembers them for the host's next room. */
export async function configure(room: Room, change: Configure) {
  if ((await room.act({ type: 'configure', ...change })).type !== 'ack') return;
  // The acknowledgement may come before the update, so the change is laid over what the room shows.
  const rules = { ...(change.game ? PRESETS[change.game] : room.info.rules), ...change.rules };
  stored.set(choiceAfter(lastChoice(), { ...room.info, ...change, rules }));
}
