import type { TileMove } from '../../protocol';
import { deal, DOCK, isSolved, isStuck, play, type Board, type Puzzle } from '../board';
import type { Cue } from '../themes/catalogue';
import { theme } from '../themes/theme.svelte';

/** A triple keeps its place in the dock until its last tile has landed, and is drawn until it has popped. */
const LINGER_MS = 300;
const POP_MS = 560;

/** A board on the screen. The rules never wait for the animation: a move takes effect at once. */
export class Scene {
  readonly start: Board;
  board: Board;
  /** The dock as it is drawn. */
  dock = $state.raw<number[]>([]);
  /** Cleared tiles that are still in sight. */
  popping = $state.raw<{ tile: number; slot: number }[]>([]);

  constructor(puzzle: Puzzle) {
    this.start = deal(puzzle);
    this.board = $state.raw(this.start);
  }

  /** Jumps to a position. */
  show(board: Board) {
    [this.board, this.dock, this.popping] = [board, board.dock, []];
  }

  /** False if the move is illegal, and so changed nothing. */
  play(move: TileMove): boolean {
    const next = play(this.board, move);
    if (typeof next === 'string') return false;
    [this.board, this.dock] = [next, next.beforeClearing ?? next.dock];
    if (next.beforeClearing) this.#pop(next);
    theme.sound(cueOf(move, next));
    return true;
  }

  #pop(board: Board) {
    const triple = this.dock.map((tile, slot) => ({ tile, slot })).filter(({ tile }) => !board.dock.includes(tile));
    this.popping = [...this.popping, ...triple];
    setTimeout(() => this.board === board && (this.dock = board.dock), LINGER_MS);
    setTimeout(() => (this.popping = this.popping.filter((one) => !triple.includes(one))), POP_MS);
  }
}

function cueOf(move: TileMove, after: Board): Cue {
  if (typeof move === 'string') return 'power';
  if (after.beforeClearing) return isSolved(after) ? 'win' : 'clear';
  if (isStuck(after)) return 'lose';
  return after.dock.length === DOCK - 1 ? 'warn' : 'pick';
}
