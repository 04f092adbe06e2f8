/** In card widths, as `CardRow` lays them: a card's height, and how far the next card and the next row begin. */
const HEIGHT = 1.4;
const STEP = 0.42;
const ROW = 0.78;

/** In pixels. */
const NARROWEST_CARD = 22;
const WIDEST_CARD = 96;
const SPACE = 3;

export interface Stage {
  width: number;
  height: number;
  /** The width between the seats at the sides. */
  between: number;
}

/** In pixels. The gaps run from the stage's centre to the side piles, and to the other two. */
export interface PileSize {
  cardWidth: number;
  gapX: number;
  gapY: number;
}

/** A narrow stage stacks three piles' heights. A wide one has the side piles beside the others, and stacks two. */
function arrange({ width, height, between }: Stage, count: number, cardWidth: number) {
  const wide = width > height * 2.2;
  const row = cardWidth * (1 + STEP * (count - 1));
  const gapX = wide ? Math.max(width * 0.08, row / 2 + SPACE * 3) : SPACE;
  const perRow = Math.floor(((between / 2 - gapX) / cardWidth - 1) / STEP) + 1;
  const side = cardWidth * (HEIGHT + ROW * (Math.ceil(count / Math.max(perRow, 1)) - 1));
  const spare = height / 2 - cardWidth * HEIGHT;
  const gapY = wide
    ? Math.max(SPACE, spare - cardWidth * 0.35)
    : Math.min(side / 2 + cardWidth * 0.25, spare - cardWidth * 0.05);
  const fits = perRow > 0 && row <= width * 0.76 && side <= (wide ? height : gapY * 2);
  return { cardWidth, gapX, gapY, fits };
}

/** The largest cards with which four plays of `count` cards lie clear of each other. */
export function sizePiles(stage: Stage, count: number): PileSize {
  const { width, height } = stage;
  const byHeight = width > height * 2.2 ? Math.min((height - 10) / 2.8, height / 5 + 22) : (height - 10) / 4.4;
  let size = arrange(stage, count, Math.floor(Math.max(30, Math.min(WIDEST_CARD, width / 6.4, byHeight))));
  while (!size.fits && size.cardWidth > NARROWEST_CARD) size = arrange(stage, count, size.cardWidth - 1);
  return size;
}
