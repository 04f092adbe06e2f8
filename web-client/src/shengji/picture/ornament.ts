import type { Rank, Trump } from '../../protocol';
import { token, type Pen } from '../../shared/sharing/picture/pen';
import { RANK_STROKES, SUIT_SHAPES } from '../cards/paths';
import type { Suit } from '../rules/cards';

const SUITS: Suit[] = ['C', 'D', 'S', 'H'];
/** How far below the cards lies the point about which they are fanned. */
const PIVOT = 520;

function drawFan(pen: Pen, cards: [Suit, Rank][], trump?: Trump | null) {
  cards.forEach(([suit, rank], place) => {
    const ink = token(`suit-${suit}`);
    const paper = pen.fade(-PIVOT - 140, -PIVOT + 126, '#fff', token(suit === trump ? 'accent-light' : 'paper-shade'));
    pen.at(0, PIVOT - 12, (place - (cards.length - 1) / 2) * 12, () => {
      pen.box([-95, -PIVOT - 140, 190, 266], 18, paper, 24);
      pen.path(RANK_STROKES[rank], -75, -PIVOT - 120, 1.8, ink, 5.6);
      pen.path(SUIT_SHAPES[suit], -80, -PIVOT - 50, 0.5, ink);
      if (place === cards.length - 1) pen.path(SUIT_SHAPES[suit], -24, -PIVOT + 4, 1, ink);
    });
  });
}

/** A level's card in each suit, with the trump suit on top. */
export function drawLevel(pen: Pen, level: Rank, trump: Trump | null) {
  const suits = [...SUITS].sort((a, b) => Number(a === trump) - Number(b === trump));
  const cards = suits.map((suit): [Suit, Rank] => [suit, level]);
  drawFan(pen, cards, trump);
}

/** A five, a ten and a king, whatever was dealt. */
export const drawPointCards = (pen: Pen) =>
  drawFan(pen, [
    ['D', '5'],
    ['S', '0'],
    ['H', 'K'],
  ]);
