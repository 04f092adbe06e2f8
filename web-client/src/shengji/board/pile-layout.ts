import type { Seat } from '../../protocol';
import { columnsIn, heightOf, INDEX_WIDTH, sizesFrom, SMALLEST, widthOf, type Box, type CardSize } from '../cards/grid';
import { SIDES, type Ring, type Side } from './ring';

/** In pixels. */
const GAP = 4;
const WIDEST_CARD = 96;
const LOW_AREA = 130;
const SMALLEST_WHOLE_INDEX = 12;
const LARGEST_CUT_INDEX = 16;
/** The room beside cut cards for the winner's mark. */
export const MARK_WIDTH = 12;
/** Cards may shrink to this share of their size, if plays then take fewer rows. */
const SHRINK_FOR_ROWS = 0.7;

/** Where one seat's play lies: `x` and `y` run from the centre of the area to the centre of the cards. */
export interface PilePlace extends Box {
  seat: Seat;
  side: Side;
  x: number;
  y: number;
  columns: number;
  rows: number;
}

interface PileLayout {
  size: CardSize;
  piles: PilePlace[];
  fits: boolean;
}

/** The shape of `count` cards in as few rows as fit in `width`. */
function pileIn(width: number, count: number, size: CardSize) {
  const mark = size.whole ? 0 : MARK_WIDTH;
  const rows = Math.ceil(count / Math.max(1, columnsIn(size, width - mark)));
  const columns = Math.ceil(count / rows);
  return { columns, rows, width: widthOf(size, columns) + mark, height: heightOf(size, rows) };
}

type Placing = Record<Side, (along: number) => Omit<PilePlace, 'seat' | 'side'>>;

/** `along` counts places from the middle of a side, in the order of play. */
const pilesOf = (ring: Ring, placeOn: Placing) =>
  SIDES.flatMap((side) =>
    ring[side].map((seat, at, { length }) => ({ seat, side, ...placeOn[side](at - (length - 1) / 2) })),
  );

/**
 * For up to four seats. In the `wide` arrangement, the left and right piles lie beside the top and bottom ones, in
 * three columns. Otherwise they lie between them, in three rows.
 */
function inCross(area: Box, ring: Ring, count: number, size: CardSize, wide: boolean): PileLayout {
  const cardWidth = size.index / INDEX_WIDTH;
  const end = pileIn(area.width - GAP, count, size);
  const middleWidth = wide ? Math.max(area.width / 4, end.width + 4 * GAP) : GAP;
  const sideWidth = (area.width - middleWidth) / 2;
  const side = pileIn(sideWidth, count, size);

  const gap = Math.min(cardWidth / 4, wide ? area.height - side.height : (area.height - side.height) / 2 - end.height);
  const endY = wide
    ? Math.max((end.height + GAP) / 2, (area.height - end.height) / 2 - cardWidth * 0.35)
    : gap + (side.height + end.height) / 2;
  const sideX = (middleWidth + sideWidth) / 2;
  const piles = pilesOf(ring, {
    bottom: () => ({ ...end, x: 0, y: endY }),
    right: () => ({ ...side, x: sideX, y: 0 }),
    top: () => ({ ...end, x: 0, y: -endY }),
    left: () => ({ ...side, x: -sideX, y: 0 }),
  });
  const fits =
    gap >= GAP / 2 &&
    side.width <= sideWidth &&
    side.columns >= Math.min(count, 2) &&
    end.width <= area.width &&
    2 * endY + end.height <= area.height + 0.01;
  return { size, piles, fits };
}

/** For up to four seats, where the area is too low for one play above another: side by side, each nearer its seat. */
function inLine(area: Box, ring: Ring, count: number, size: CardSize): PileLayout {
  const width = area.width / 4;
  const pile = pileIn(width - 2 * GAP, count, size);
  const y = (area.height - pile.height) / 2;
  const x = Math.min(width, pile.width + 4 * GAP) / 2;
  const piles = pilesOf(ring, {
    bottom: () => ({ ...pile, x, y }),
    right: () => ({ ...pile, x: width * 1.5, y: 0 }),
    top: () => ({ ...pile, x: -x, y: -y }),
    left: () => ({ ...pile, x: -width * 1.5, y: 0 }),
  });
  return { size, piles, fits: y >= area.height / 10 && pile.width <= width && pile.columns >= Math.min(count, 2) };
}

export const gridColumns = (ring: Ring) => Math.max(1, ring.top.length) + 2;

/** For more seats: a column for each top seat and for each side, and a row for each seat of a side. */
function inGrid(area: Box, ring: Ring, count: number, size: CardSize): PileLayout {
  const width = area.width / gridColumns(ring);
  const height = area.height / Math.max(2, ring.left.length);
  // Whole cards that nearly touch would look like one play.
  const room = width - (size.whole ? size.index * 0.75 : GAP / 2);
  const pile = pileIn(room, count, size);
  const sideX = (area.width - width) / 2;
  const endY = (area.height - height) / 2;
  const piles = pilesOf(ring, {
    bottom: () => ({ ...pile, x: 0, y: endY }),
    right: (along) => ({ ...pile, x: sideX, y: -along * height }),
    top: (along) => ({ ...pile, x: -along * width, y: -endY }),
    left: (along) => ({ ...pile, x: -sideX, y: along * height }),
  });
  const fits = pile.width <= room && pile.height <= height - GAP / 2 && pile.columns >= Math.min(count, 2);
  return { size, piles, fits };
}

/** The ways to lay the plays with cards of one size, the better first. */
function arrangements(area: Box, ring: Ring, count: number, size: CardSize): PileLayout[] {
  if (ring.left.length > 1 || ring.top.length > 1) return [inGrid(area, ring, count, size)];
  const wide = area.width > area.height * 1.3 ? [true, false] : [false, true];
  const line = area.height < LOW_AREA && area.width > area.height * 2.5 ? [inLine(area, ring, count, size)] : [];
  return [...wide.map((each) => inCross(area, ring, count, size, each)), ...line];
}

const mostRows = ({ piles }: PileLayout) => Math.max(...piles.map(({ rows }) => rows));

/** Large cards, in few rows, with which a play of `count` cards from every seat fits in `area`, clear of the others. */
export function layPiles(area: Box, ring: Ring, count: number): PileLayout {
  const largest = Math.floor(Math.min(WIDEST_CARD, area.width / 2.9, area.height / 5 + 32) * INDEX_WIDTH);
  const sizes = [
    ...sizesFrom(largest, SMALLEST_WHOLE_INDEX, true),
    ...sizesFrom(LARGEST_CUT_INDEX, SMALLEST.index, false),
  ];
  const layouts = sizes.flatMap((size) => arrangements(area, ring, count, size));
  const fitting = layouts.filter(({ fits }) => fits);
  const [first] = fitting;
  if (!first) return layouts.reduce((_, smaller) => smaller);
  return fitting
    .filter(({ size }) => size.whole === first.size.whole && size.index >= first.size.index * SHRINK_FOR_ROWS)
    .reduce((best, layout) => (mostRows(layout) < mostRows(best) ? layout : best));
}
