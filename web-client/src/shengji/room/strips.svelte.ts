import { MediaQuery } from 'svelte/reactivity';
import { isTextLarge } from '../../shared/preferences.svelte';
import type { Room } from './room.svelte';

const tooLow = new MediaQuery('(max-height: 639px)');
const tooLowForLarge = new MediaQuery('(max-height: 799px)');

/** Whether my cards and the board need the whole screen, so that a strip would squeeze them. */
export const isScreenFull = (room: Room) =>
  (room.view.seat ?? room.view.watching) !== undefined &&
  !room.isBetweenHands &&
  (isTextLarge() ? tooLowForLarge : tooLow).current;

/**
 * The strips across the top of the room. On a full screen they are folded behind a bell until it is tapped, and the
 * status line gives the `announcement` of a new one.
 */
export const strips = $state({ count: 0, folded: false, open: false, announcement: '' });
