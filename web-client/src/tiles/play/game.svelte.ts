import type { DealtPuzzle, TileMove } from '../../protocol';
import { attemptAt, saveAttempt } from '../attempts';
import { isSolved, isStuck, replay } from '../board';
import { outbox } from '../outbox.svelte';
import { Scene } from './scene.svelte';

/** The player's attempts at one puzzle. Every move is saved. */
export class Game {
  readonly puzzle: DealtPuzzle;
  readonly scene: Scene;
  moves = $state.raw<TileMove[]>([]);
  tries = $state(1);

  constructor(puzzle: DealtPuzzle) {
    this.puzzle = puzzle;
    this.scene = new Scene(puzzle);
    const saved = attemptAt(puzzle.id);
    const board = saved && replay(this.scene.start, saved.moves);
    if (!saved || !board) return;
    [this.moves, this.tries] = [saved.moves, saved.tries];
    this.scene.show(board);
  }

  get state(): 'playing' | 'stuck' | 'won' {
    if (isSolved(this.scene.board)) return 'won';
    return isStuck(this.scene.board) ? 'stuck' : 'playing';
  }

  play(move: TileMove) {
    if (!this.scene.play(move)) return;
    this.#save([...this.moves, move]);
    if (this.state === 'won' && this.puzzle.date) outbox.add({ id: this.puzzle.id, moves: this.moves });
  }

  restart() {
    this.tries += 1;
    this.scene.show(this.scene.start);
    this.#save([]);
  }

  #save(moves: TileMove[]) {
    this.moves = moves;
    saveAttempt({ id: this.puzzle.id, moves, tries: this.tries });
  }
}
