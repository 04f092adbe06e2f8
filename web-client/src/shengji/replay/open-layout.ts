// Sizes the hands that lie face up around a replay's board.
import type { Card } from '../../protocol';
import { gridColumns } from '../board/pile-layout';
import type { Ring, Side } from '../board/ring';
import {
  columnsIn,
  heightOf,
  rowsIn,
  rowsOf,
  sizesFrom,
  SMALLEST,
  widthOf,
  type Box,
  type CardSize,
} from '../cards/grid';

/** In pixels. */
export const GAP = 6;
/** Up to this index width, larger hands matter more than a larger centre. */
const READABLE = 16;

const CARD_SIZES = [...sizesFrom(40, 20, true), ...sizesFrom(20, 9, false)];

/** The most cards that a hand on each side, and the kitty, has to show. */
export type Counts = Record<Side | 'kitty', number>;

interface Layout {
  size: CardSize;
  nameHeight: number;
  columns: Counts;
  /** The rows that a hand on the left or right has room for. */
  sideRows: number;
  /** The height kept for such a hand, so that its name doesn't move as cards leave. */
  sideHeight: number;
  /** The heights of the ring's top and bottom, and the widths of its left and right. */
  tracks: Record<Side, number>;
  centre: Box;
}

const across = (count: number, rows: number) => Math.ceil(count / rows);

function arrange({ width, height }: Box, ring: Ring, counts: Counts, size: CardSize): Layout {
  const nameHeight = Math.round(Math.max(20, size.index * 1.25));
  const topWidth = (rows: number) =>
    ring.top.length * (widthOf(size, across(counts.top, rows)) + 2 * GAP) + widthOf(size, across(counts.kitty, rows));
  const topRows = [1, 2, 3].find((rows) => topWidth(rows) <= width) ?? 4;
  const bottomRows = across(counts.bottom, Math.max(1, columnsIn(size, width)));
  const top = nameHeight + heightOf(size, topRows);
  const bottom = nameHeight + heightOf(size, bottomRows);
  const middle = height - top - bottom - 2 * GAP;
  const mostRows = Math.max(1, rowsIn(size, middle / ring.left.length - nameHeight));
  // A wide screen has enough columns to give most suits a row each.
  const spare = Math.min(columnsIn(size, width * 0.25), Math.ceil(counts.left / 3) + 1);
  const sideColumns = (count: number) => Math.max(4, spare, across(count, mostRows));
  const columns = {
    top: across(counts.top, topRows),
    kitty: across(counts.kitty, topRows),
    bottom: across(counts.bottom, bottomRows),
    left: sideColumns(counts.left),
    right: sideColumns(counts.right),
  };
  const fullRows = Math.max(across(counts.left, columns.left), across(counts.right, columns.right));
  const sideRows = Math.min(mostRows, fullRows + 3);
  const tracks = { top, bottom, left: widthOf(size, columns.left), right: widthOf(size, columns.right) };
  const centre = { width: width - tracks.left - tracks.right - 2 * GAP, height: middle };
  return { size, nameHeight, columns, sideRows, sideHeight: nameHeight + heightOf(size, sideRows), tracks, centre };
}

/** The largest cards that leave `share` of the width to the centre. None is larger than `limit`. */
export function layoutOf(box: Box, ring: Ring, counts: Counts, share: number, limit?: CardSize): Layout {
  const allowed = CARD_SIZES.filter(({ index, whole }) => !limit || (whole === limit.whole && index <= limit.index));
  const layouts = allowed.map((size) => arrange(box, ring, counts, size));
  const fits = ({ centre, size }: Layout) =>
    centre.width >= box.width * share && centre.height >= box.height * (size.index > READABLE && !limit ? 0.53 : 0.45);
  return layouts.find(fits) ?? arrange(box, ring, counts, SMALLEST);
}

/** A hand's rows. On the left and right each suit starts a row, if there is room. */
export function handRows(suits: Card[][], side: Side, { columns, sideRows }: Layout): Card[][] {
  const bySuit = suits.flatMap((suit) => rowsOf(suit, columns[side]));
  const splits = (side === 'left' || side === 'right') && bySuit.length <= sideRows;
  return splits ? bySuit : rowsOf(suits.flat(), columns[side]);
}

/** In pixels, for the list of hands. */
const NAME_WIDTH = 112;
const PLAY_WIDTH = 84;
const LIST_PADDING = 4;
const SMALLEST_READABLE = 13;
const NARROWEST_PLAY = 48;
const LARGEST_LISTED = 15;

/** Whether the hands of a ring can be read, and its centre has room for a pair from each seat. */
export const isReadable = ({ size, centre }: Layout, ring: Ring) =>
  size.index >= SMALLEST_READABLE && centre.width / gridColumns(ring) >= NARROWEST_PLAY;

/** Sizes the list for hands of `count` cards. On a wide screen, a name, a hand and a play lie `beside` each other. */
export function listLayout(width: number, count: number) {
  const beside = width > 520;
  const room = width - LIST_PADDING - (beside ? NAME_WIDTH + PLAY_WIDTH : 0);
  const index = Math.max(SMALLEST_READABLE, Math.min(LARGEST_LISTED, Math.floor(room / count)));
  const playColumns = Math.floor((beside ? PLAY_WIDTH : width / 2) / index);
  const columns = Math.floor(Math.min(room / index, beside ? count : Infinity));
  // The names get whatever the hands leave.
  return { index, columns, playColumns, beside, nameWidth: NAME_WIDTH + Math.max(0, room - count * index) };
}
