import { expect, type Locator } from '@playwright/test';
import type { DealtPuzzle } from '../../web-client/src/protocol';
import { deal, DOCK, replay, TILE_UNITS, tilesLeft, type Board } from '../../web-client/src/tiles/board';
import { DOUBLE_TAP_MS, STRAY_TILES } from '../../web-client/src/tiles/play/double-tap';
import type { Player } from './player';

/** Plays the tile puzzle in a browser, and keeps its own copy of the board. */
export class Puzzler {
  readonly player: Player;
  readonly dialog: Locator;
  #board: Board = deal({ tiles: [], shuffle_order: [] });
  #lastTapped = -1;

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

  /** Waits for an untouched board. */
  async face(puzzle: DealtPuzzle) {
    const { page } = this.player;
    this.#board = deal(puzzle);
    await expect(page.locator('[data-tile]')).toHaveCount(puzzle.tiles.length);
  }

  /** Taps where the tiles lie on the board, one straight after another, waiting for no animation. */
  async tap(tiles: number[]) {
    const { page, t } = this.player;
    const centreOf = (tile: number) => {
      const box = document.querySelector(`[data-tile="${tile}"]`)?.getBoundingClientRect() ?? new DOMRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    await this.tile(tiles[0] ?? 0).waitFor();
    for (const tile of tiles) {
      if (this.#liesWhereLastTapped(tile)) await page.waitForTimeout(DOUBLE_TAP_MS);
      await this.player.pressAt(await page.evaluate(centreOf, tile));
      this.#lastTapped = tile;
    }
    const board = replay(this.#board, tiles);
    if (!board) throw new Error(`${tiles} are not legal picks`);
    this.#board = board;
    await expect(page.getByText(t.tiles.left(tilesLeft(board)), { exact: true })).toBeVisible();
  }

  /** Whether a tap on this tile straight after the last one would count as a double tap. */
  #liesWhereLastTapped(tile: number): boolean {
    const last = this.#board.puzzle.tiles[this.#lastTapped];
    const next = this.#board.puzzle.tiles[tile];
    return !!last && !!next && Math.hypot(last.x - next.x, last.y - next.y) < TILE_UNITS * STRAY_TILES + 1;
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
