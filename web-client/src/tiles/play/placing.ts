import type { Tile } from '../../protocol';
import { COLUMNS, DOCK, isCovered, TILE_UNITS, type Board } from '../board';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The parts of the screen that hold tiles, in pixels. */
export type Areas = Record<'field' | 'dock' | 'holding', Box>;

/** Where and how a tile is drawn. */
export interface Placed {
  tile: number;
  /** Null while it lies face down. */
  kind: number | null;
  where: 'field' | 'holding' | 'dock' | 'popping';
  covered: boolean;
  x: number;
  y: number;
  size: number;
  depth: number;
}

const LARGEST_PX = 88;
const ABOVE_THE_FIELD = 100_000;

/** The largest whole tile size at which the layout fits, and where its origin lies when it is centred. */
export function fit(tiles: Point[], field: Box) {
  const xs = tiles.map(({ x }) => x);
  const ys = tiles.map(({ y }) => y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  const across = Math.max(...xs) - left + TILE_UNITS;
  const down = Math.max(...ys) - top + TILE_UNITS;
  const size = Math.floor(Math.min(LARGEST_PX, TILE_UNITS * Math.min(field.width / across, field.height / down)));
  const unit = size / TILE_UNITS;
  return {
    size,
    x: field.x + (field.width - across * unit) / 2 - left * unit,
    y: field.y + (field.height - down * unit) / 2 - top * unit,
  };
}

function slotIn(row: Box, slots: number, slot: number) {
  const pitch = row.width / slots;
  const size = pitch * 0.94;
  return { x: row.x + slot * pitch + (pitch - size) / 2, y: row.y + (row.height - size) / 2, size };
}

interface Shown {
  board: Board;
  dock: number[];
  popping: { tile: number; slot: number }[];
}

/** Every tile in sight, in the order of their numbers, so that none moves in the document while it flies. */
export function place({ board, dock, popping }: Shown, areas: Areas): Placed[] {
  const origin = fit(board.puzzle.tiles, areas.field);
  const unit = origin.size / TILE_UNITS;
  return board.puzzle.tiles.flatMap(({ x, y, layer, blind }, tile): Placed | [] => {
    const shown = { tile, kind: board.kinds[tile] ?? null, covered: false, depth: ABOVE_THE_FIELD };
    if (board.onBoard[tile]) {
      const covered = isCovered(board, tile);
      const at = { x: Math.round(origin.x + x * unit), y: Math.round(origin.y + y * unit), size: origin.size };
      return {
        tile,
        kind: blind && covered ? null : shown.kind,
        where: 'field',
        covered,
        depth: layer * 200 + y,
        ...at,
      };
    }
    const popped = popping.find((one) => one.tile === tile);
    if (popped) return { ...shown, where: 'popping', depth: shown.depth + 4, ...slotIn(areas.dock, DOCK, popped.slot) };
    if (dock.includes(tile)) {
      return { ...shown, where: 'dock', depth: shown.depth + 3, ...slotIn(areas.dock, DOCK, dock.indexOf(tile)) };
    }
    const column = board.columns.find((column) => column.includes(tile));
    if (!column) return [];
    const at = slotIn(areas.holding, COLUMNS, board.columns.indexOf(column));
    const beneath = column.length - 1 - column.indexOf(tile);
    const raised = at.y - (beneath - (column.length - 1) / 2) * at.size * 0.25;
    return { ...shown, ...at, where: 'holding', covered: beneath > 0, y: raised, depth: shown.depth - beneath };
  });
}

/** Whether any corner of a tile on the board is visible. A screen reader is told only of such tiles. */
export function isPartlyVisible({ puzzle: { tiles }, above, onBoard }: Board, tile: number): boolean {
  const lower = tiles[tile];
  if (!lower || !onBoard[tile]) return true;
  const tilesAbove = (above[tile] ?? []).flatMap((upper) => (onBoard[upper] && tiles[upper]) || []);
  const hides = (upper: Tile, sideX: number, sideY: number) =>
    (upper.x - lower.x) * sideX >= 0 && (upper.y - lower.y) * sideY >= 0;
  return [-1, 1].some((sideX) => [-1, 1].some((sideY) => !tilesAbove.some((upper) => hides(upper, sideX, sideY))));
}

type Point = { x: number; y: number };

export const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest tile. Given a direction, it looks only that way, and prefers tiles in a straight line. */
export function nearest<T extends Point>(from: Point, among: T[], way?: Point): T | undefined {
  const cost = ({ x, y }: Point) => {
    const dx = x - from.x;
    const dy = y - from.y;
    if (!way) return Math.hypot(dx, dy);
    const along = dx * way.x + dy * way.y;
    return along > 0 ? along + 2 * Math.abs(dx * way.y - dy * way.x) : Infinity;
  };
  return among.filter((one) => cost(one) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}
