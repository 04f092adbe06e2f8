import type { Configure, Game, RoomLink } from '../../protocol';
import { api, hasCode } from '../../shared/net/api';
import { Stored } from '../../shared/stored';
import { PRESETS } from '../generated/rules';
import type { Room } from '../room/room.svelte';
import { choiceAfter, choiceIn, type HostChoice } from './choice';

const stored = new Stored('host-choice', (value): value is object => typeof value === 'object');

export const lastChoice = (): HostChoice => choiceIn(stored.get());

export function rememberGame(game: Game) {
  stored.set({ ...lastChoice(), game });
}

/** Creates a room as `choice` says, or with the bare game if this server won't have the rest. */
export function createRoom(token: string, { house, ...settings }: HostChoice, passphrase?: string): Promise<RoomLink> {
  const { game, take_backs } = settings;
  return api.createRoom(token, { ...settings, rules: house[game], passphrase }).catch((error: unknown) => {
    if (!hasCode(error, 'bad_rules') && !hasCode(error, 'bad_message')) throw error;
    return api.createRoom(token, { game, take_backs, passphrase });
  });
}

/** Changes a room's settings, and remembers them for the host's next room. It tells whether that worked. */
export async function configure(room: Room, change: Configure): Promise<boolean> {
  if ((await room.act({ type: 'configure', ...change })).type !== 'ack') return false;
  // The acknowledgement may come before the update, so the change is applied here to the room's settings.
  const rules = { ...(change.game ? PRESETS[change.game] : room.info.rules), ...change.rules };
  const choice = choiceAfter(lastChoice(), { ...room.info, ...change, rules });
  // A room that the page didn't make has no take-backs, and that is not this host's choice.
  stored.set({ ...choice, take_backs: change.take_backs ?? choice.take_backs });
  return true;
}
