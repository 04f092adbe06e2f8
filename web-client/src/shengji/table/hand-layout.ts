import { CARD_HEIGHT, INDEX_WIDTH } from '../cards/grid';

/** In card widths: how far apart the rows are, and how far a chosen card rises. */
const ROW_STEP = 0.9;
const RAISE = 0.26;
/** Any higher, and a raised card would hide a suit in the row behind. */
const RAISE_IN_ROWS = 0.14;
const WIDEST_STEP = 0.56;

/** In pixels. */
export const NARROWEST_STEP = 24;
/** Small cards spread this far apart if there is room. */
const EASY_STEP = 27;
const NARROWEST_CARD = 36;
const NARROWEST_COMPACT_CARD = 32;
/** About what the top bar, the calls and the buttons take. */
const COMPACT_CHROME = 140;
const WIDEST_CARD = 116;
const WIDEST_HAND = 1320;
const MARGINS = 16;

export const roomForHand = (screenWidth: number) => Math.min(screenWidth - MARGINS, WIDEST_HAND);

/** The share of the screen's height that a hand may take. */
const MOST_HEIGHT = 0.34;

export interface HandSize {
  width: number;
  height: number;
  cardWidth: number;
  raise: number;
  perRow: number;
}

interface Fit {
  /** The hand's height, in card widths. */
  tall: number;
  raise: number;
  cardWidth: number;
}

/** For each number of rows, the widest cards that leave each a finger's width. They may be too narrow to use. */
function fitsOf(capacity: number, width: number, ideal: number): Fit[] {
  return [1, 2, 3, 4, 5, 6].map((rows) => {
    const overlaps = Math.ceil(capacity / rows) - 1;
    const raise = rows > 1 ? RAISE_IN_ROWS : RAISE;
    const cardWidth = Math.min(ideal, width / (1 + INDEX_WIDTH * overlaps), width - NARROWEST_STEP * overlaps);
    return { tall: raise + CARD_HEIGHT + ROW_STEP * (rows - 1), raise, cardWidth };
  });
}

const within = (height: number) => (fit: Fit) => ({
  ...fit,
  cardWidth: Math.floor(Math.min(fit.cardWidth, height / fit.tall)),
});

/** Fewer rows are worth somewhat smaller cards. */
const bestOf = (fits: Fit[], ideal: number) =>
  fits.find((fit) => fit.cardWidth >= ideal * 0.72) ?? fits.reduce((a, b) => (b.cardWidth > a.cardWidth ? b : a));

function sizeOf({ tall, raise }: Fit, cardWidth: number, width: number): HandSize {
  const perRow = Math.floor((width - cardWidth) / Math.max(NARROWEST_STEP, cardWidth * INDEX_WIDTH) + 1.001);
  return {
    width,
    height: Math.ceil(cardWidth * tall),
    cardWidth,
    raise: cardWidth * raise,
    perRow: Math.max(perRow, 1),
  };
}

const idealCard = (width: number, screenHeight: number) => Math.min(WIDEST_CARD, width / 5.2, screenHeight * 0.17);

/** Sizes a hand for as many cards as it will hold, so that the layout doesn't move as cards come and go. */
export function sizeHand(capacity: number, width: number, screenHeight: number): HandSize {
  const ideal = idealCard(width, screenHeight);
  const best = bestOf(fitsOf(capacity, width, ideal).map(within(screenHeight * MOST_HEIGHT)), ideal);
  return sizeOf(best, Math.max(best.cardWidth, NARROWEST_CARD), width);
}

/** The same at a compact table, where the hand has narrow margins, and leaves more of the height to more seats. */
export function sizeCompactHand(capacity: number, screenWidth: number, screenHeight: number, seats: number): HandSize {
  const width = Math.min(screenWidth - MARGINS / 2, WIDEST_HAND);
  const ideal = idealCard(width, screenHeight);
  const height = Math.min(screenHeight * MOST_HEIGHT, (screenHeight - COMPACT_CHROME) * (seats > 4 ? 0.4 : 0.5));
  const possible = fitsOf(capacity, width, ideal);
  const usable = possible.filter(({ cardWidth }) => cardWidth >= NARROWEST_COMPACT_CARD);
  const best = bestOf((usable.length ? usable : possible).map(within(height)), ideal);
  return sizeOf(best, Math.max(best.cardWidth, NARROWEST_COMPACT_CARD), width);
}

/** The top left corner of each card, in even rows that are centred and rest on the bottom edge. */
export function placeCards(count: number, { width, height, cardWidth, perRow }: HandSize): { x: number; y: number }[] {
  const rows = Math.ceil(count / perRow);
  const longest = Math.ceil(count / rows);
  const step = Math.min(Math.max(cardWidth * WIDEST_STEP, EASY_STEP), (width - cardWidth) / Math.max(longest - 1, 1));
  const left = (width - cardWidth - step * (longest - 1)) / 2;
  return Array.from({ length: count }, (_, place) => ({
    x: left + (place % longest) * step,
    y: height - cardWidth * (CARD_HEIGHT + ROW_STEP * (rows - 1 - Math.floor(place / longest))),
  }));
}
