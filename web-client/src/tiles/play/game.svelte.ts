import type { DealtPuzzle, TileMove } from '../../protocol';
import { attemptAt, isSameMoveList, saveAttempt } from '../attempts';
import { isSolved, isStuck, replay } from '../board';
import { outbox } from '../outbox.svelte';
import { Scene } from './scene.svelte';

/** The player's attempts at one puzzle. Every move is saved, and all of a browser's tabs play the saved attempt. */
export class Game {
  readonly puzzle: DealtPuzzle;
  readonly scene: Scene;
  moves = $state.raw<TileMove[]>([]);
  tries = $state(1);

  constructor(puzzle: DealtPuzzle) {
    this.puzzle = puzzle;
    this.scene = new Scene(puzzle);
    this.#load();
  }

  get state(): 'playing' | 'stuck' | 'won' {
    if (isSolved(this.scene.board)) return 'won';
    return isStuck(this.scene.board) ? 'stuck' : 'playing';
  }

  /** Loads the saved attempt. True if that differed from the one on the screen. */
  catchUp(): boolean {
    const differed = this.#load();
    if (differed) this.#sendWin();
    return differed;
  }

  #load(): boolean {
    const saved = attemptAt(this.puzzle.id);
    if (!saved || (saved.tries === this.tries && isSameMoveList(saved, this.#moveList))) return false;
    const board = replay(this.scene.start, saved.moves);
    if (!board) return false;
    this.moves = saved.moves;
    this.tries = saved.tries;
    this.scene.show(board);
    return true;
  }

  /** If another tab has moved meanwhile, this loads its board and ignores the move. So does a restart. */
  play(move: TileMove) {
    if (this.catchUp() || !this.scene.play(move)) return;
    this.#save([...this.moves, move]);
    this.#sendWin();
  }

  restart() {
    if (this.catchUp()) return;
    this.tries += 1;
    this.scene.show(this.scene.start);
    this.#save([]);
  }

  get #moveList() {
    return { id: this.puzzle.id, moves: this.moves };
  }

  #save(moves: TileMove[]) {
    this.moves = moves;
    saveAttempt({ ...this.#moveList, tries: this.tries });
  }

  /** The server counts a win once however often it comes, and each time answers with the result. */
  #sendWin() {
    if (this.state === 'won' && this.puzzle.date) outbox.add(this.#moveList);
  }
}
