import { CARD_HEIGHT, INDEX_WIDTH, type Box } from '../cards/grid';

/** In card widths: how far a chosen card rises. */
const RAISE = 0.26;
/** Any higher, and a raised card would hide a suit in the row behind. */
const RAISE_IN_ROWS = 0.14;
const WIDEST_STEP = 0.6;
/** Where height is short, the last row is cut off this far below where a next one would begin. */
const FOOT = 0.08;

/** A hand that must scroll anyway has cards this much wider than the narrowest. */
const SCROLLED_CARD = 1.08;

/** In pixels. */
const WIDEST_CARD = 116;
/** What the buttons beside a hand that scrolls take. */
export const PAGER_WIDTH = 40;

interface Least {
  /** In pixels: the narrowest card, and the least of its width that is left to tap. */
  card: number;
  step: number;
  /** In card widths: the width and the height that its index and marks need. */
  across: number;
  down: number;
}
export const USUAL: Least = { card: 32, step: 24, across: INDEX_WIDTH, down: 0.9 };
/** These cards have their marks beside the index, so that their rows can lie closer. */
export const LARGE: Least = { card: 58, step: 36, across: 0.57, down: 0.77 };

/** What a layout is worth is the area in which a card can be tapped, times these for each row and for a split suit. */
const ROW_COST = 0.93;
const SPLIT_COST = 0.7;

interface HandLayout extends Box {
  cardWidth: number;
  cardHeight: number;
  raise: number;
  /** How many cards each row has. */
  rows: number[];
  /** Whether `height` is more than there is room for. */
  scrolls: boolean;
  least: Least;
}

const raiseIn = (rows: number) => (rows > 1 ? RAISE_IN_ROWS : RAISE);
/** In card widths: the height above the last row. */
const aboveLast = (rows: number, least: Least) => raiseIn(rows) + least.down * (rows - 1);

const mostInRow = (width: number, cardWidth: number, least: Least) =>
  Math.max(1, Math.floor((width - cardWidth) / Math.max(least.step, cardWidth * least.across) + 1.001));

const stepOf = (width: number, cardWidth: number, longest: number, least: Least) =>
  Math.min(Math.max(cardWidth * WIDEST_STEP, least.step + 3), (width - cardWidth) / Math.max(longest - 1, 1));

export const idealCard = (width: number, screenHeight: number, least: Least) =>
  Math.floor(Math.max(least.card, Math.min(WIDEST_CARD, width / 4.6, screenHeight * 0.17)));

/** The height that a full hand of `count` cards would like. Suits seldom fill their rows, so it has some to spare. */
export function wantedHeight(count: number, width: number, ideal: number, least: Least): number {
  const most = mostInRow(width, ideal, least);
  const rows = count > most ? Math.ceil((count * 1.2) / most) : 1;
  return Math.ceil(ideal * (aboveLast(rows, least) + CARD_HEIGHT));
}

/** Puts suits of these lengths in rows of up to `length`. A longer suit starts a row, unless going on saves one. */
function rowsOf(suits: number[], length: number): number[] {
  const rows = [0];
  for (const suit of suits) {
    const last = rows.pop() ?? 0;
    const goesOn = last === 0 || Math.ceil((last + suit) / length) <= Math.ceil(suit / length);
    if (!goesOn) rows.push(last);
    for (let left = goesOn ? last + suit : suit; left > 0; left -= length) rows.push(Math.min(left, length));
  }
  return rows;
}

function bestIn(suits: number[], { width, height }: Box, ideal: number, least: Least): HandLayout | undefined {
  let best: { worth: number; layout: HandLayout } | undefined;
  for (let cardWidth = ideal; cardWidth >= least.card; cardWidth--) {
    const most = mostInRow(width, cardWidth, least);
    const whole = suits.filter((suit) => suit <= most);
    for (let length = Math.max(1, ...whole); length <= most; length++) {
      const rows = rowsOf(suits, length);
      const cardHeight = Math.min(cardWidth * CARD_HEIGHT, height - cardWidth * aboveLast(rows.length, least));
      if (cardHeight < cardWidth * (least.down + FOOT)) continue;
      const area = stepOf(width, cardWidth, Math.max(...rows), least) * Math.sqrt(cardWidth * cardHeight);
      const worth = area * ROW_COST ** rows.length * SPLIT_COST ** (suits.length - whole.length);
      if (best && worth <= best.worth) continue;
      const raise = cardWidth * raiseIn(rows.length);
      best = { worth, layout: { width, height, cardWidth, cardHeight, raise, rows, scrolls: false, least } };
    }
  }
  return best?.layout;
}

/**
 * Lays out suits of these lengths, with rows that break between them. If no such rows fit, a hand of the usual size
 * breaks them anywhere. The last resort is to scroll.
 */
export function layHand(suits: number[], box: Box, ideal: number, least: Least): HandLayout {
  const all = [suits.reduce((sum, suit) => sum + suit, 0)];
  const fitting = bestIn(suits, box, ideal, least) ?? (least === USUAL && bestIn(all, box, ideal, least));
  if (fitting) return fitting;
  const width = box.width - PAGER_WIDTH;
  const cardWidth = Math.round(least.card * SCROLLED_CARD);
  const rows = rowsOf(suits, mostInRow(width, cardWidth, least));
  const cardHeight = cardWidth * (least.down + FOOT);
  const height = cardWidth * aboveLast(rows.length, least) + cardHeight;
  return { width, height, cardWidth, cardHeight, raise: cardWidth * RAISE_IN_ROWS, rows, scrolls: true, least };
}

/** The height that the rows take, of the height that they were given. */
export const usedHeight = ({ cardWidth, cardHeight, rows, least }: HandLayout) =>
  Math.ceil(cardWidth * aboveLast(rows.length, least) + cardHeight);

/**
 * The top left corner of each card that is still `held`, of those that were laid out. Cards close up within their row,
 * and never change rows. The rows are centred, and rest on the bottom edge.
 */
export function placeCards(held: boolean[], layout: HandLayout): { x: number; y: number }[] {
  const { width, height, cardWidth, cardHeight, rows, scrolls, least } = layout;
  const rest = [...held];
  const counts = rows.map((length) => rest.splice(0, length).filter(Boolean).length);
  const longest = Math.max(...counts);
  // Nobody should have to scroll past an empty row.
  const shown = scrolls ? counts.filter(Boolean) : counts;
  const step = stepOf(width, cardWidth, longest, least);
  const left = (width - cardWidth - step * (longest - 1)) / 2;
  return shown.flatMap((length, row) => {
    const y = height - cardHeight - cardWidth * least.down * (rows.length - 1 - row);
    return Array.from({ length }, (_, place) => ({ x: left + place * step, y }));
  });
}
