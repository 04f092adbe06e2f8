import type { Seat } from '../../protocol';
import { columnsIn, heightOf, INDEX_WIDTH, sizesFrom, SMALLEST, widthOf, type Box, type CardSize } from '../cards/grid';
import { SIDES, type Ring, type Side } from './ring';

/** In pixels. */
const GAP = 4;
const WIDEST_CARD = 96;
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

export interface PileLayout {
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

/**
 * In the `wide` arrangement, the left and right piles lie beside the top and bottom ones, in three columns.
 * Otherwise they lie between them, in rows.
 */
function arrange(area: Box, ring: Ring, count: number, size: CardSize, wide: boolean): PileLayout {
  const cardWidth = size.index / INDEX_WIDTH;
  const across = Math.max(1, ring.top.length);
  const down = ring.left.length;
  const end = pileIn(area.width / across - GAP, count, size);
  const middleWidth = wide ? Math.max(area.width / 4, across * (end.width + GAP) + 3 * GAP) : GAP;
  const sideWidth = (area.width - middleWidth) / 2;
  const side = pileIn(sideWidth, count, size);

  // The tallest stack of piles decides the gap between rows.
  const ends = wide ? 0 : 2;
  const stacked = down * side.height + ends * end.height;
  const gap = Math.min(cardWidth / 4, (area.height - stacked) / Math.max(1, down + ends - 1));
  const endY = wide
    ? Math.max((end.height + GAP) / 2, (area.height - end.height) / 2 - cardWidth * 0.35)
    : (down * (side.height + gap) + gap + end.height) / 2;
  const sideX = (middleWidth + sideWidth) / 2;

  // `along` counts places from the middle of a side, in the order of play.
  const placeOn = {
    bottom: () => ({ ...end, x: 0, y: endY }),
    right: (along: number) => ({ ...side, x: sideX, y: -along * (side.height + gap) }),
    top: (along: number) => ({ ...end, x: (-along * (wide ? middleWidth : area.width)) / across, y: -endY }),
    left: (along: number) => ({ ...side, x: -sideX, y: along * (side.height + gap) }),
  };
  const piles = SIDES.flatMap((name) =>
    ring[name].map((seat, at, { length }) => ({ seat, side: name, ...placeOn[name](at - (length - 1) / 2) })),
  );
  const fits =
    gap >= GAP / 2 &&
    side.width <= sideWidth &&
    side.columns >= Math.min(count, 2) &&
    end.width <= area.width / across &&
    2 * endY + end.height <= area.height + 0.01;
  return { size, piles, fits };
}

const mostRows = ({ piles }: PileLayout) => Math.max(...piles.map(({ rows }) => rows));

/** Large cards, in few rows, with which a play of `count` cards from every seat fits in `area`, clear of the others. */
export function layPiles(area: Box, ring: Ring, count: number): PileLayout {
  const largest = Math.floor(Math.min(WIDEST_CARD, area.width / 3.6, area.height / 6 + 24) * INDEX_WIDTH);
  const sizes = [
    ...sizesFrom(largest, SMALLEST_WHOLE_INDEX, true),
    ...sizesFrom(LARGEST_CUT_INDEX, SMALLEST.index, false),
  ];
  const arrangements = area.width > area.height * 1.3 ? [true, false] : [false];
  const layouts = sizes.flatMap((size) => arrangements.map((wide) => arrange(area, ring, count, size, wide)));
  const fitting = layouts.filter(({ fits }) => fits);
  const [first] = fitting;
  if (!first) return arrange(area, ring, count, SMALLEST, false);
  return fitting
    .filter(({ size }) => size.whole === first.size.whole && size.index >= first.size.index * SHRINK_FOR_ROWS)
    .reduce((best, layout) => (mostRows(layout) < mostRows(best) ? layout : best));
}
