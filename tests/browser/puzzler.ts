import { expect, type Locator } from '@playwright/test';
import type { DealtPuzzle } from '../../web-client/src/protocol';
import { deal, DOCK, replay, tilesLeft, type Board } from '../../web-client/src/tiles/board';
import type { Player } from './player';

/** A player at the tile puzzle, who follows the board in their head. */
export class Puzzler {
  readonly player: Player;
  readonly dialog: Locator;
  #board: Board = deal({ tiles: [], shuffle_order: [] });

  constructor(player: Player) {
    this.player = player;
    this.dialog = player.page.getByRole('dialog');
  }

  tile(number: number): Locator {
    return this.player.page.locator(`[data-tile="${number}"]`);
  }

  async open(puzzle: DealtPuzzle) {
    await this.player.page.goto(`/tiles/${puzzle.id}`);
    await this.face(puzzle);
  }

  /** Waits for an untouched board and, on a daily puzzle, for its clock. */
  async face(puzzle: DealtPuzzle) {
    const { page } = this.player;
    this.#board = deal(puzzle);
    await expect(page.locator('[data-tile]')).toHaveCount(puzzle.tiles.length);
    if (puzzle.date) await expect(page.getByRole('timer')).toBeVisible();
  }

  /** Taps where the tiles lie on the board, one straight after another, waiting for no animation. */
  async tap(tiles: number[]) {
    const { page, t } = this.player;
    const centreOf = (tile: number) => {
      const box = document.querySelector(`[data-tile="${tile}"]`)?.getBoundingClientRect() ?? new DOMRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    await this.tile(tiles[0] ?? 0).waitFor();
    for (const tile of tiles) await this.player.pressAt(await page.evaluate(centreOf, tile));
    const board = replay(this.#board, tiles);
    if (!board) throw new Error(`${tiles} are not legal picks`);
    this.#board = board;
    await expect(page.getByText(t.tiles.left(tilesLeft(board)), { exact: true })).toBeVisible();
  }

  /** Picks as badly as it can, until the dock holds so many. */
  async fillDock(count = DOCK) {
    while (this.#board.dock.length < count) {
      const { kinds, dock } = this.#board;
      const alike = (tile: number) => dock.filter((other) => kinds[other] === kinds[tile]).length;
      const free = [...kinds.keys()].filter((tile) => replay(this.#board, [tile]));
      if (free.length === 0) throw new Error('the puzzle was solved by accident');
      await this.tap(free.sort((a, b) => alike(a) - alike(b)).slice(0, 1));
    }
  }
}
