import type { Tournament } from '../../protocol';
import { router } from '../../shared/router.svelte';
import { roomPath } from '../../shared/routes';
import { isText, Stored } from '../../shared/stored';
import { recentRooms } from '../room/recent-rooms';
import { isEntered, roomInPlay } from './progress';

/** The last room that this browser was taken to, whether or not it got in. */
const takenTo = new Stored('tournament-room', isText);

/** Goes to my table, unless this browser has been there. Otherwise Back would lead straight to it again. */
export function goToNewSeat(tournament: Tournament) {
  const room = roomInPlay(tournament);
  if (!room || !isEntered(tournament) || [takenTo.get(), ...recentRooms()].includes(room)) return;
  takenTo.set(room);
  // The last round's room gives way, so that Back leads to the tournament.
  if (router.route.page === 'room') router.replace(roomPath(room));
  else router.go(roomPath(room));
}
