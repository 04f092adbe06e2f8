/** Changes to a list of tiles. None lets two tiles overlap in one layer, and one that does nothing gives the same list. */
import type { Tile } from '../../protocol';
import { overlaps, TILE_UNITS } from '../board';

/** The kind of a tile whose picture is still to be dealt. */
export const BLANK = -1;
const HALF = TILE_UNITS / 2;
/** The farthest that a tile of a blind stack lies from the next. */
const STACK_GAP = 2;

export type Point = Pick<Tile, 'x' | 'y'>;

/** The area that tiles may lie in, in the units of `x` and `y`. */
export interface Size {
  width: number;
  height: number;
}

/** The places for a layer's tiles. Every second layer is shifted by half a tile, so that it rests across the one below. */
export const gridOf = (layer: number, halfSteps: boolean) =>
  halfSteps ? { step: HALF, margin: 0 } : { step: TILE_UNITS, margin: (layer % 2) * HALF };

/** The corner of the grid's place whose centre is nearest. */
export function snapped(point: Point, { step, margin }: ReturnType<typeof gridOf>, size: Size): Point {
  const along = (at: number, length: number) => {
    const nearest = margin + Math.round((at - HALF - margin) / step) * step;
    return Math.max(margin, Math.min(nearest, length - TILE_UNITS - margin));
  };
  return { x: along(point.x, size.width), y: along(point.y, size.height) };
}

export const centreOf = ({ x, y }: Point): Point => ({ x: x + HALF, y: y + HALF });

export const contains = (tile: Tile, { x, y }: Point) =>
  x >= tile.x && x < tile.x + TILE_UNITS && y >= tile.y && y < tile.y + TILE_UNITS;

export const mirrored = <T extends Point>(tile: T, { width }: Size): T => ({ ...tile, x: width - TILE_UNITS - tile.x });

const collides = (tiles: Tile[], tile: Tile) =>
  tiles.some((other) => other.layer === tile.layer && overlaps(other, tile));

/** Adds all of `more`, unless one of them has no room. */
export const added = (tiles: Tile[], more: Tile[]) =>
  more.some((tile) => collides(tiles, tile)) ? tiles : [...tiles, ...more];

/** A blind stack that leans toward the middle. It starts in the layer of `bottom`, or the first above with room for it. */
export function stackOn(tiles: Tile[], bottom: Tile, length: number, size: Size): Tile[] {
  const lean = bottom.x < mirrored(bottom, size).x ? 1 : -1;
  const stack = Array.from({ length }, (_, up) => ({
    ...bottom,
    x: bottom.x + lean * up,
    layer: bottom.layer + up,
    blind: true,
  }));
  const isBlocked = stack.some((tile) => collides(tiles, tile));
  return isBlocked ? stackOn(tiles, { ...bottom, layer: bottom.layer + 1 }, length, size) : stack;
}

/** Takes away the layer's tile at this point, or else the whole of a blind stack that is there. */
export function erased(tiles: Tile[], point: Point, layer: number): Tile[] {
  const there = tiles.filter((tile) => contains(tile, point));
  const first = there.find((tile) => tile.layer === layer) ?? there.find((tile) => tile.blind);
  if (!first) return tiles;
  const gone = new Set([first]);
  const isNext = (a: Tile, b: Tile) => a.blind && b.blind && Math.hypot(a.x - b.x, a.y - b.y) <= STACK_GAP;
  for (const tile of gone) for (const other of tiles) if (isNext(tile, other)) gone.add(other);
  return tiles.filter((tile) => !gone.has(tile));
}

/** Gives every tile its mirror image, where that has room. */
export const symmetric = (tiles: Tile[], size: Size) =>
  tiles.reduce((all, tile) => added(all, [mirrored(tile, size)]), tiles);

/** The tiles moved to the middle by whole half steps, with the lowest in layer 0. Null if they don't fit. */
export function centred(tiles: Tile[], size: Size): Tile[] | null {
  const shift = (values: number[], length: number) => {
    const least = Math.min(...values);
    const spare = length - TILE_UNITS - (Math.max(...values) - least);
    return spare < 0 ? null : Math.floor(spare / TILE_UNITS) * HALF - least;
  };
  const xs = tiles.map(({ x }) => x);
  const ys = tiles.map(({ y }) => y);
  const right = shift(xs, size.width);
  const down = shift(ys, size.height);
  const lowest = Math.min(...tiles.map(({ layer }) => layer));
  if (right === null || down === null) return null;
  return tiles.map((tile) => ({ ...tile, x: tile.x + right, y: tile.y + down, layer: tile.layer - lowest }));
}

export const topLayer = (tiles: Tile[]) => Math.max(0, ...tiles.map(({ layer }) => layer));
