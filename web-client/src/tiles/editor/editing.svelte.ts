import type { CustomLimits, OpenedMap, Tile } from '../../protocol';
import { notice } from '../../shared/ui/notice.svelte';
import { TILE_UNITS } from '../board';
import { Draft } from './draft.svelte';
import { added, BLANK, centred, contains, erased, gridOf, mirrored, snapped, stackOn, topLayer } from './layout';
import type { Point, Size } from './layout';
import { words } from './messages';

export type Tool = 'place' | 'erase' | 'stack';

/** The area of a daily flock, which community maps fit too. */
export const USUAL_SIZE: Size = { width: 8 * TILE_UNITS, height: 10 * TILE_UNITS };

/** The tools' settings, and what using them does to the draft. */
export class Editing {
  readonly draft = new Draft();
  readonly limits: CustomLimits;
  tool = $state<Tool>('place');
  layer = $state(topLayer(this.draft.now.tiles.filter(({ blind }) => !blind)));
  /** The picture of the tiles that are placed. */
  kind = $state(BLANK);
  mirror = $state(true);
  halfSteps = $state(false);
  stackLength = $state(9);
  kindsToDeal = $state(10);
  readonly tiles = $derived(this.draft.now.tiles);
  readonly size = $derived(this.#sizeOf(this.draft.now.large));
  readonly grid = $derived(gridOf(this.layer, this.halfSteps));
  /** One above the highest tile. */
  readonly lastLayer = $derived(this.tiles.length ? topLayer(this.tiles) + 1 : 0);
  #strokeHasChanged = false;

  constructor(limits: CustomLimits) {
    this.limits = limits;
  }

  #sizeOf(large: boolean): Size {
    return large ? { width: this.limits.extent, height: this.limits.extent } : USUAL_SIZE;
  }

  spotAt(point: Point): Point {
    return snapped(point, this.grid, this.size);
  }

  climb(layers: number) {
    this.layer = Math.max(0, Math.min(this.layer + layers, this.lastLayer));
  }

  /** Uses a tool at a point. What it does until the next stroke begins is undone as one. */
  beginStroke(tool: Tool, point: Point) {
    this.#strokeHasChanged = false;
    this.continueStroke(tool, point);
  }

  continueStroke(tool: Tool, point: Point) {
    const tiles = this.#after(tool, point);
    if (!this.#allows(tiles)) return;
    const next = { tiles, large: this.draft.now.large };
    if (this.#strokeHasChanged) this.draft.amend(next);
    else this.draft.change(next);
    this.#strokeHasChanged = true;
  }

  replace(tiles: Tile[]) {
    if (this.#allows(tiles)) this.#show(tiles, this.draft.now.large);
  }

  resize(large: boolean) {
    const tiles = centred(this.tiles, this.#sizeOf(large));
    if (tiles) this.#show(tiles, large);
  }

  open({ tiles, kinds }: OpenedMap) {
    const opened = kinds === null ? tiles : tiles.map((tile) => ({ ...tile, kind: BLANK }));
    const large = !centred(opened, USUAL_SIZE);
    this.kindsToDeal = kinds ?? this.kindsToDeal;
    this.#show(centred(opened, this.#sizeOf(large)) ?? opened, large);
  }

  #show(tiles: Tile[], large: boolean) {
    this.draft.change({ tiles, large });
    this.layer = topLayer(tiles.filter(({ blind }) => !blind));
  }

  #allows(tiles: Tile[]): boolean {
    const isFull = tiles.length > this.limits.tiles;
    if (isFull) notice.show(words().full(this.limits.tiles));
    return !isFull && tiles !== this.tiles;
  }

  #after(tool: Tool, point: Point): Tile[] {
    const { tiles, layer, kind, size } = this;
    const points = this.mirror ? [point, { ...point, x: size.width - point.x }] : [point];
    if (tool === 'erase') return points.reduce((left, each) => erased(left, each, layer), tiles);

    const isUnder = (tile: Tile, at: Point) => tile.layer === layer && contains(tile, at);
    if (tool === 'place' && tiles.some((tile) => isUnder(tile, point))) {
      const isPainted = (tile: Tile) => kind !== BLANK && tile.kind !== kind && points.some((at) => isUnder(tile, at));
      return tiles.some(isPainted) ? tiles.map((tile) => (isPainted(tile) ? { ...tile, kind } : tile)) : tiles;
    }

    const tile = { ...this.spotAt(point), layer, kind, blind: false };
    const more = tool === 'stack' ? stackOn(tiles, tile, this.stackLength, size) : [tile];
    const placed = added(tiles, more);
    const images = more.map((each) => mirrored(each, size));
    return this.mirror && placed !== tiles ? added(placed, images) : placed;
  }
}
