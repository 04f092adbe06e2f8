import type { DealtPuzzle, TileMove } from '../../protocol';
import { randomId } from '../../shared/random-id';
import { progresses } from '../api';
import { attemptAt, isSameMoveList, saveAttempt } from '../attempts';
import { isSolved, isStuck, replay } from '../board';
import { outbox } from '../outbox.svelte';
import { Scene } from './scene.svelte';

/** The player's attempts at one puzzle. Every move is saved, and all of a browser's tabs play the saved attempt. */
export class Game {
  readonly puzzle: DealtPuzzle;
  readonly scene: Scene;
  moves = $state.raw<TileMove[]>([]);
  /** The id under which the server knows this attempt, from its first move on. */
  attempt = $state<string>();
  /** How often the tiles have been put back. */
  restarts = $state(0);
  #tries = $state(1);

  constructor(puzzle: DealtPuzzle) {
    this.puzzle = puzzle;
    this.scene = new Scene(puzzle);
    this.#load();
  }

  get state(): 'playing' | 'stuck' | 'won' {
    if (isSolved(this.scene.board)) return 'won';
    return isStuck(this.scene.board) ? 'stuck' : 'playing';
  }

  /** Which attempt this is, from 1. The server also knows of those on the player's other devices. */
  get tries(): number {
    const begun = progresses.get(this.puzzle.id)?.attempts ?? 0;
    return Math.max(this.#tries, this.moves.length ? begun : begun + 1);
  }

  /** Loads the saved attempt. True if that differed from the one on the screen. */
  catchUp(): boolean {
    const differed = this.#load();
    if (differed && this.state === 'won') this.#report();
    return differed;
  }

  #load(): boolean {
    const saved = attemptAt(this.puzzle.id);
    if (!saved || (saved.tries === this.#tries && isSameMoveList(saved, this.#moveList))) return false;
    const board = replay(this.scene.start, saved.moves);
    if (!board) return false;
    this.moves = saved.moves;
    this.attempt = saved.attempt;
    this.#tries = saved.tries;
    if (saved.moves.length === 0) this.restarts += 1;
    this.scene.show(board);
    return true;
  }

  /** If another tab has moved meanwhile, this loads its board and ignores the move. So does a restart. */
  play(move: TileMove) {
    if (this.catchUp() || !this.scene.play(move)) return;
    this.#tries = this.tries;
    this.attempt ??= randomId();
    this.#save([...this.moves, move]);
    this.#report();
  }

  restart() {
    if (this.catchUp()) return;
    this.#tries = this.tries + 1;
    this.attempt = undefined;
    this.restarts += 1;
    this.scene.show(this.scene.start);
    this.#save([]);
  }

  get #moveList() {
    return { id: this.puzzle.id, moves: this.moves };
  }

  #save(moves: TileMove[]) {
    this.moves = moves;
    saveAttempt({ ...this.#moveList, tries: this.#tries, attempt: this.attempt });
  }

  /** The server counts a win once however often it comes, and each time answers with the result. */
  #report() {
    const { attempt } = this;
    if (!this.puzzle.date) return;
    if (this.state === 'won') outbox.add({ ...this.#moveList, attempt, won: true });
    else if (attempt) outbox.add({ ...this.#moveList, attempt, won: false });
  }
}
