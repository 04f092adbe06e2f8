import { MediaQuery } from 'svelte/reactivity';
import { isCompact, lowScreen } from '../table/seating';
import type { Room } from './room.svelte';

const tooLowForCompact = new MediaQuery('(orientation: portrait) and (max-height: 639px)');

/** Whether my cards and the board need the whole screen, so that a strip would push seats over each other. */
export const isScreenFull = (room: Room) =>
  room.view.seat !== null &&
  !room.isBetweenHands &&
  (lowScreen.current || (tooLowForCompact.current && isCompact(room)));

/** The strips across the top of the room. On a full screen they are folded behind a bell until it is tapped. */
export const strips = $state({ count: 0, folded: false, open: false });
