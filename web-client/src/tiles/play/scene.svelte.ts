import type { TileMove } from '../../protocol';
import { deal, DOCK, isSolved, isStuck, play, type Board, type Puzzle } from '../board';
import type { SoundName } from '../themes/catalogue';
import { theme } from '../themes/theme.svelte';

/** Three matching tiles stay in the dock until the last has landed, and are drawn until they have popped. */
const LANDING_MS = 300;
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
    this.board = board;
    this.dock = board.dock;
    this.popping = [];
  }

  /** False if the move is illegal, and so changed nothing. */
  play(move: TileMove): boolean {
    const next = play(this.board, move);
    if (typeof next === 'string') return false;
    this.board = next;
    this.dock = next.beforeClearing ?? next.dock;
    if (next.beforeClearing) this.#pop(next);
    theme.sound(soundOf(move, next));
    return true;
  }

  #pop(board: Board) {
    const triple = this.dock.map((tile, slot) => ({ tile, slot })).filter(({ tile }) => !board.dock.includes(tile));
    this.popping = [...this.popping, ...triple];
    setTimeout(() => this.board === board && (this.dock = board.dock), LANDING_MS);
    setTimeout(() => (this.popping = this.popping.filter((one) => !triple.includes(one))), POP_MS);
  }
}

function soundOf(move: TileMove, after: Board): SoundName {
  if (typeof move === 'string') return 'power';
  if (after.beforeClearing) return isSolved(after) ? 'win' : 'clear';
  if (isStuck(after)) return 'lose';
  return after.dock.length === DOCK - 1 ? 'warn' : 'pick';
}
