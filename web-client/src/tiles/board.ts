/** The rules. `games/tiles/src/board.rs` has the same ones, and shared vectors hold the two together. */
import type { DealtPuzzle, PowerUp, Tile, TileMove } from '../protocol';

export const TILE_UNITS = 8;
export const DOCK = 7;
export const COLUMNS = 3;
export const POWER_UPS: PowerUp[] = ['undo', 'move_out', 'shuffle', 'revive'];

export type Puzzle = Pick<DealtPuzzle, 'tiles' | 'shuffle_order' | 'no_power_ups'>;
type Illegal = 'dock_full' | 'no_such_tile' | 'tile_gone' | 'tile_covered' | 'power_up_unavailable';

/** The state of an attempt. It is immutable: a move makes a new one. */
export interface Board {
  readonly puzzle: Puzzle;
  /** For each tile, those that cover it while they are on the board. */
  readonly above: number[][];
  readonly kinds: number[];
  readonly onBoard: boolean[];
  readonly dock: number[];
  /** If the last pick cleared three tiles: the dock before they were removed. */
  readonly beforeClearing: number[] | null;
  readonly columns: number[][];
  readonly spent: PowerUp[];
  /** Where the tiles were before the last move, while `undo` could take it back. */
  readonly undoable: Pick<Board, 'onBoard' | 'dock' | 'columns'> | null;
}

export const overlaps = (a: Tile, b: Tile) => Math.abs(a.x - b.x) < TILE_UNITS && Math.abs(a.y - b.y) < TILE_UNITS;

export const covers = (upper: Tile, lower: Tile) => upper.layer > lower.layer && overlaps(upper, lower);

export function deal(puzzle: Puzzle): Board {
  const { tiles } = puzzle;
  return {
    puzzle,
    above: tiles.map((lower) => tiles.flatMap((upper, number) => (covers(upper, lower) ? [number] : []))),
    kinds: tiles.map(({ kind }) => kind),
    onBoard: tiles.map(() => true),
    dock: [],
    beforeClearing: null,
    columns: Array.from({ length: COLUMNS }, () => []),
    spent: [],
    undoable: null,
  };
}

export const isStuck = (board: Board) => board.dock.length >= DOCK;

/** The tiles not yet cleared, wherever they are. */
export const tilesLeft = ({ onBoard, dock, columns }: Board) =>
  onBoard.filter(Boolean).length + dock.length + columns.flat().length;

export const isSolved = (board: Board) => tilesLeft(board) === 0;

export const isCovered = ({ above, onBoard }: Board, tile: number) =>
  (above[tile] ?? []).some((upper) => onBoard[upper]);

export const isLegal = (board: Board, move: TileMove) => typeof play(board, move) !== 'string';

/** The board after a move, or the code of the rule that it breaks. */
export function play(board: Board, move: TileMove): Board | Illegal {
  if (isStuck(board) && move !== 'revive') return 'dock_full';
  if (typeof move === 'number') return pick(board, move);
  const change = !board.puzzle.no_power_ups && !board.spent.includes(move) && effectOf(board, move);
  if (!change) return 'power_up_unavailable';
  return { ...board, ...change, spent: [...board.spent, move], undoable: null, beforeClearing: null };
}

/** The board after some moves, or null if one is illegal. */
export function replay(start: Board, moves: TileMove[]): Board | null {
  let board = start;
  for (const move of moves) {
    const next = play(board, move);
    if (typeof next === 'string') return null;
    board = next;
  }
  return board;
}

function pick(board: Board, tile: number): Board | Illegal {
  const { kinds, onBoard, dock, columns } = board;
  if (kinds[tile] === undefined) return 'no_such_tile';
  const column = columns.find((column) => column.includes(tile));
  if (!column && !onBoard[tile]) return 'tile_gone';
  if (column ? column[column.length - 1] !== tile : isCovered(board, tile)) return 'tile_covered';

  const alike = dock.map((other) => kinds[other] === kinds[tile]);
  const place = alike.lastIndexOf(true) + 1 || dock.length;
  const joined = [...dock.slice(0, place), tile, ...dock.slice(place)];
  const clears = alike.filter(Boolean).length === 2;
  return {
    ...board,
    onBoard: onBoard.map((there, other) => there && other !== tile),
    columns: columns.map((column) => column.filter((other) => other !== tile)),
    dock: clears ? dock.filter((_, slot) => !alike[slot]) : joined,
    beforeClearing: clears ? joined : null,
    undoable: clears ? null : { onBoard, dock, columns },
  };
}

function effectOf(board: Board, powerUp: PowerUp): Partial<Board> | null {
  switch (powerUp) {
    case 'undo':
      return board.undoable;
    case 'move_out':
      return board.dock.length > 0 ? movedOut(board) : null;
    case 'revive':
      return isStuck(board) ? movedOut(board) : null;
    case 'shuffle':
      return board.onBoard.includes(true) ? shuffled(board) : null;
  }
}

const movedOut = ({ dock, columns }: Board) => ({
  dock: dock.slice(COLUMNS),
  columns: columns.map((column, place) => [...column, ...dock.slice(place, place + 1)]),
});

function shuffled({ puzzle, kinds, onBoard }: Board) {
  const given = puzzle.shuffle_order.filter((tile) => onBoard[tile]).map((tile) => kinds[tile]);
  return { kinds: kinds.map((kind, tile) => (onBoard[tile] ? (given.shift() ?? kind) : kind)) };
}
