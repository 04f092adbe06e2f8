import type { Tile } from '../../protocol';
import { Stored } from '../../shared/stored';

const UNDO_STEPS = 200;

export interface Version {
  tiles: Tile[];
  /** Whether the board has the greatest size that the server takes. */
  large: boolean;
  /** The puzzle that exactly these tiles were published as. */
  published?: string;
}

const isTile = ({ x, y, layer, kind }: Tile) => [x, y, layer, kind].every(Number.isInteger);
const isVersion = (value: unknown): value is Version => {
  const tiles = (value as Partial<Version> | null)?.tiles;
  return Array.isArray(tiles) && tiles.every(isTile);
};
const saved = new Stored('draft', isVersion);

/** The board being edited, which the browser keeps, and the versions that undo and redo bring back. */
export class Draft {
  now = $state.raw<Version>(saved.get() ?? { tiles: [], large: false });
  past = $state.raw<Version[]>([]);
  future = $state.raw<Version[]>([]);

  /** Makes a step that can be undone. */
  change(next: Version) {
    this.#step();
    this.amend(next);
  }

  /** Adds to the latest step. */
  amend(next: Version) {
    this.now = next;
    saved.set(next);
  }

  undo() {
    const previous = this.past[this.past.length - 1];
    if (!previous) return;
    this.past = this.past.slice(0, -1);
    this.future = [this.now, ...this.future];
    this.amend(previous);
  }

  redo() {
    const [next, ...later] = this.future;
    if (!next) return;
    this.past = [...this.past, this.now];
    this.future = later;
    this.amend(next);
  }

  /** Takes over what another tab has saved. */
  catchUp() {
    const theirs = saved.get();
    if (!theirs || JSON.stringify(theirs) === JSON.stringify(this.now)) return;
    this.#step();
    this.now = theirs;
  }

  #step() {
    this.past = [...this.past.slice(1 - UNDO_STEPS), this.now];
    this.future = [];
  }
}
