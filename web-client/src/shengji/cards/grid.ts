// The measurements of `CardGrid`.
import type { Card } from '../../protocol';

export interface CardSize {
  /** The width of a card's corner index, in pixels. Cards in a row begin this far apart. */
  index: number;
  /** Whether whole cards overlap. Otherwise each is cut down to its index, which saves room. */
  whole: boolean;
}

export interface Box {
  width: number;
  height: number;
}

/** In card widths: a card's height, and the width and height of its index. */
export const CARD_HEIGHT = 1.4;
export const INDEX_WIDTH = 0.42;
const INDEX_HEIGHT = 0.78;

export const SMALLEST: CardSize = { index: 8, whole: false };

const rowHeight = ({ index }: CardSize) => (index / INDEX_WIDTH) * INDEX_HEIGHT + 1;
const wholeWidth = ({ index, whole }: CardSize) => (whole ? index / INDEX_WIDTH : 0);

export const widthOf = (size: CardSize, columns: number) => columns * size.index + wholeWidth(size) * (1 - INDEX_WIDTH);
export const heightOf = (size: CardSize, rows: number) =>
  rows * rowHeight(size) + wholeWidth(size) * (CARD_HEIGHT - INDEX_HEIGHT);
export const columnsIn = (size: CardSize, width: number) => Math.floor((width - widthOf(size, 0)) / size.index);
export const rowsIn = (size: CardSize, height: number) => Math.floor((height - heightOf(size, 0)) / rowHeight(size));

/** Every size with an index from `most` pixels down to `least`. */
export const sizesFrom = (most: number, least: number, whole: boolean): CardSize[] =>
  Array.from({ length: most - least + 1 }, (_, less) => ({ index: most - less, whole }));

/** Splits cards into rows that are as even as possible. */
export function rowsOf(cards: Card[], columns: number): Card[][] {
  const count = Math.ceil(cards.length / columns);
  const length = Math.ceil(cards.length / count);
  return Array.from({ length: count }, (_, row) => cards.slice(row * length, (row + 1) * length));
}
