import { isText, StoredForGuest } from '../../shared/stored';

const REMEMBERED = 20;

const recent = new StoredForGuest('rooms', (value): value is string[] => Array.isArray(value) && value.every(isText));

/** The room that the home page made for a game against the AI, until that game has started. */
export const quickGame = new StoredForGuest('quick-game', isText);

/** The room in which the player has read that their seat was given away. */
export const lostSeatNoticeRead = new StoredForGuest('lost-seat', isText);

/** The room, and the number of people in it, for which the host last turned down a larger table. */
export const offerDismissed = new StoredForGuest('offer-dismissed', isText);

/** The rooms that this browser has been in, the latest first. */
export const recentRooms = () => recent.get() ?? [];

export function rememberRoom(id: string) {
  recent.set([id, ...recentRooms().filter((other) => other !== id)].slice(0, REMEMBERED));
}

export function forgetRoom(id: string) {
  recent.set(recentRooms().filter((other) => other !== id));
}
