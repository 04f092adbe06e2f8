import { Stored } from '../../shared/stored';

const saved = new Stored('four-colours', (value): value is boolean => typeof value === 'boolean');

/** How this browser draws cards. The colours themselves are in `styles/tokens.css`. */
class Deck {
  fourColours = $state(saved.get() ?? false);

  choose(fourColours: boolean) {
    this.fourColours = fourColours;
    saved.set(fourColours);
  }
}

export const deck = new Deck();
