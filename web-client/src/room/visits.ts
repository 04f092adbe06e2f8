import { isText, Stored } from '../stored';

const REMEMBERED = 20;

const recent = new Stored('rooms', (value): value is string[] => Array.isArray(value) && value.every(isText));

/** The room that the home page made for a game against the AI, until that game has started. */
export const quickGame = new Stored('quick-game', isText);

/** The rooms that this browser has been in, the latest first. */
export const recentRooms = () => recent.get() ?? [];

export function rememberRoom(id: string) {
  recent.set([id, ...recentRooms().filter((other) => other !== id)].slice(0, REMEMBERED));
}

export function forgetRoom(id: string) {
  recent.set(recentRooms().filter((other) => other !== id));
}

/** The rooms belong to a guest, and go when the browser stops being that guest. */
export function forgetRooms() {
  recent.set(null);
  quickGame.set(null);
}
