import type { Card } from '../../protocol';
import type { Place } from '../rules/seats';

/** How cards are drawn: overlapping `whole` faces, or only their corner indexes. */
export interface Cut {
  /** The width of the index, in pixels. */
  slip: number;
  whole: boolean;
}

/** A card's index takes this much of its width, and a row of indexes this much of its width in height. */
const [INDEX, ROW] = [0.42, 0.78];
export const GAP = 6;

const rowHeight = ({ slip }: Cut) => (slip / INDEX) * ROW + 1;
const overhang = ({ slip, whole }: Cut) => (whole ? slip / INDEX : 0);
const widthOf = (cut: Cut, columns: number) => columns * cut.slip + overhang(cut) * (1 - INDEX);
const heightOf = (cut: Cut, rows: number) => rows * rowHeight(cut) + overhang(cut) * (1.4 - ROW);
const columnsIn = (cut: Cut, width: number) => Math.floor((width - widthOf(cut, 0)) / cut.slip);
const rowsIn = (cut: Cut, height: number) => Math.floor((height - heightOf(cut, 0)) / rowHeight(cut));

const cutsFrom = (most: number, least: number, whole: boolean): Cut[] =>
  Array.from({ length: Math.max(0, Math.floor(most) - least + 1) }, (_, less) => ({
    slip: Math.floor(most) - less,
    whole,
  }));
const SMALLEST: Cut = { slip: 8, whole: false };
const CUTS = [...cutsFrom(40, 20, true), ...cutsFrom(20, 9, false)];
/** Up to this size, the hands' need of room comes before the trick's. */
const READABLE = 16;

export interface Box {
  width: number;
  height: number;
}

export interface Layout {
  cut: Cut;
  /** The height of a name. */
  plate: number;
  columns: Record<Place | 'kitty', number>;
  /** The rows that a hand at the side has room for. */
  sideRows: number;
  /** The height kept for it, so that its name stays put as it dwindles. */
  sideHeight: number;
  /** The outer tracks of the grid. */
  tracks: Record<Place, number>;
  centre: Box;
}

/** The most cards that each place has to show. */
export type Counts = Record<Place | 'kitty', number>;

function arrange({ width, height }: Box, counts: Counts, cut: Cut): Layout {
  const plate = Math.round(Math.max(20, cut.slip * 1.25));
  const across = (count: number, rows: number) => Math.ceil(count / rows);
  const topWidth = (rows: number) =>
    widthOf(cut, across(counts.top, rows)) + 2 * GAP + widthOf(cut, across(counts.kitty, rows));
  const topRows = [1, 2, 3].find((rows) => topWidth(rows) <= width) ?? 4;
  const bottomRows = across(counts.bottom, Math.max(1, columnsIn(cut, width)));
  const [top, bottom] = [plate + heightOf(cut, topRows), plate + heightOf(cut, bottomRows)];
  const middle = height - top - bottom - 2 * GAP;
  const mostRows = Math.max(1, rowsIn(cut, middle - plate));
  // A wide table can spare the columns that give most suits a row each.
  const spare = Math.min(columnsIn(cut, width * 0.25), Math.ceil(counts.left / 3) + 1);
  const side = (count: number) => Math.max(4, spare, across(count, mostRows));
  const [left, right] = [side(counts.left), side(counts.right)];
  const sideRows = Math.min(mostRows, 3 + Math.max(across(counts.left, left), across(counts.right, right)));
  const tracks = { top, bottom, left: widthOf(cut, left), right: widthOf(cut, right) };
  const columns = {
    top: across(counts.top, topRows),
    kitty: across(counts.kitty, topRows),
    bottom: across(counts.bottom, bottomRows),
    left,
    right,
  };
  const centre = { width: width - tracks.left - tracks.right - 2 * GAP, height: middle };
  return { cut, plate, columns, sideRows, sideHeight: plate + heightOf(cut, sideRows), tracks, centre };
}

/** The largest cards that leave `share` of the width to the trick. None is larger than `limit`. */
export function layoutOf(box: Box, counts: Counts, share: number, limit?: Cut): Layout {
  const allowed = CUTS.filter(({ slip, whole }) => !limit || (whole === limit.whole && slip <= limit.slip));
  const layouts = allowed.map((cut) => arrange(box, counts, cut));
  const fits = ({ centre, cut }: Layout) =>
    centre.width >= box.width * share && centre.height >= box.height * (cut.slip > READABLE && !limit ? 0.53 : 0.45);
  return layouts.find(fits) ?? arrange(box, counts, SMALLEST);
}

/** The largest way to lay a play in a box. */
export function pileOf(count: number, { width, height }: Box): { cut: Cut; columns: number } {
  const most = Math.min(36, (height / 1.4) * INDEX);
  const cuts = [...cutsFrom(most, Math.ceil(most * 0.75), true), ...cutsFrom(most, 9, false)];
  const holds = (cut: Cut) => columnsIn(cut, width) * (cut.whole ? 1 : rowsIn(cut, height)) >= count;
  const cut = cuts.find(holds) ?? SMALLEST;
  return { cut, columns: Math.max(1, columnsIn(cut, width)) };
}

/** Cuts cards into rows that are as even as can be. */
export function rowsOf(cards: Card[], columns: number): Card[][] {
  const count = Math.ceil(cards.length / columns);
  const length = Math.ceil(cards.length / count);
  return Array.from({ length: count }, (_, row) => cards.slice(row * length, (row + 1) * length));
}

/** A row or more for each suit, if `most` rows allow it. */
export function suitRows(suits: Card[][], columns: number, most: number): Card[][] {
  const rows = suits.flatMap((suit) => rowsOf(suit, columns));
  return rows.length <= most ? rows : rowsOf(suits.flat(), columns);
}
