/** Where and when a pointer came down, as its event has it. */
export type Press = Pick<PointerEvent, 'clientX' | 'clientY' | 'timeStamp'>;

export const DOUBLE_TAP_MS = 350;
/** How far a finger strays between two taps, in tiles. An aim at the next tile of a slope is half a tile away. */
export const STRAY_TILES = 1 / 3;

/** Tells the second tap of a double tap, which lands on the tile that the first uncovered, from a fast pick. */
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
