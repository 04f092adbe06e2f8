/** Where and when a pointer came down, as its event has it. */
export type Press = Pick<PointerEvent, 'clientX' | 'clientY' | 'timeStamp'>;

export const DOUBLE_TAP_MS = 350;
/** How far apart, in tiles, the taps of a double tap can be. A tap aimed at the next tile is half a tile away. */
export const STRAY_TILES = 1 / 3;

/** Ignores the second tap of a double tap, which would pick the tile that the first uncovered. */
export class DoubleTaps {
  #last: { press: Press; free: number[] } | undefined;

  /** Whether a press on `tile` picks it. `free` lists the tiles that can be picked at this moment. */
  picks(press: Press, { tile, size }: { tile: number; size: number }, free: number[]): boolean {
    const last = this.#last;
    const repeats =
      last !== undefined &&
      !last.free.includes(tile) &&
      press.timeStamp - last.press.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(press.clientX - last.press.clientX, press.clientY - last.press.clientY) < size * STRAY_TILES;
    if (!repeats) this.#last = { press, free };
    return !repeats;
  }
}
