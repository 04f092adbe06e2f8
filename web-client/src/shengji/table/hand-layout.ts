import { CARD_HEIGHT, INDEX_WIDTH } from '../cards/grid';

/** In card widths: how far apart the rows are, and how far a chosen card rises. */
const ROW_STEP = 0.9;
const RAISE = 0.26;
/** Any higher, and a raised card would hide a suit in the row behind. */
const RAISE_IN_ROWS = 0.14;
const WIDEST_STEP = 0.56;

/** In pixels. */
export const NARROWEST_STEP = 24;
const NARROWEST_CARD = 36;
const WIDEST_CARD = 116;
const WIDEST_HAND = 1320;
const MARGINS = 16;

export const roomForHand = (screenWidth: number) => Math.min(screenWidth - MARGINS, WIDEST_HAND);

export interface HandSize {
  width: number;
  height: number;
  cardWidth: number;
  raise: number;
  perRow: number;
}

/** Sizes a hand for as many cards as it will hold, so that the layout doesn't move as cards come and go. */
export function sizeHand(capacity: number, width: number, screenHeight: number): HandSize {
  const ideal = Math.min(WIDEST_CARD, width / 5.2, screenHeight * 0.17);
  const fits = [1, 2, 3, 4].map((rows) => {
    const overlaps = Math.ceil(capacity / rows) - 1;
    const raise = rows > 1 ? RAISE_IN_ROWS : RAISE;
    const tall = raise + CARD_HEIGHT + ROW_STEP * (rows - 1);
    const limits = [
      width / (1 + INDEX_WIDTH * overlaps),
      width - NARROWEST_STEP * overlaps,
      (screenHeight * 0.34) / tall,
    ];
    return { tall, raise, cardWidth: Math.floor(Math.min(ideal, ...limits)) };
  });
  // Fewer rows are worth somewhat smaller cards.
  const best =
    fits.find((fit) => fit.cardWidth >= ideal * 0.72) ?? fits.reduce((a, b) => (b.cardWidth > a.cardWidth ? b : a));
  const cardWidth = Math.max(best.cardWidth, NARROWEST_CARD);
  const perRow = Math.floor((width - cardWidth) / Math.max(NARROWEST_STEP, cardWidth * INDEX_WIDTH) + 1.001);
  return {
    width,
    height: Math.ceil(cardWidth * best.tall),
    cardWidth,
    raise: cardWidth * best.raise,
    perRow: Math.max(perRow, 1),
  };
}

/** The top left corner of each card, in even rows that are centred and rest on the bottom edge. */
export function placeCards(count: number, { width, height, cardWidth, perRow }: HandSize): { x: number; y: number }[] {
  const rows = Math.ceil(count / perRow);
  const longest = Math.ceil(count / rows);
  const step = Math.min(
    Math.max(cardWidth * WIDEST_STEP, NARROWEST_STEP),
    (width - cardWidth) / Math.max(longest - 1, 1),
  );
  const left = (width - cardWidth - step * (longest - 1)) / 2;
  return Array.from({ length: count }, (_, place) => ({
    x: left + (place % longest) * step,
    y: height - cardWidth * (CARD_HEIGHT + ROW_STEP * (rows - 1 - Math.floor(place / longest))),
  }));
}
