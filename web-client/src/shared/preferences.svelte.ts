import { Stored } from './stored';

/** A choice between off and on, which this browser keeps. It starts off. */
export class Preference {
  readonly #saved: Stored<boolean>;
  on: boolean;

  constructor(name: string) {
    this.#saved = new Stored(name, (value): value is boolean => typeof value === 'boolean');
    this.on = $state(this.#saved.get() ?? false);
  }

  choose = (on: boolean) => {
    this.on = on;
    this.#saved.set(on);
  };
}

/** 长辈模式. While it is on, the root element has the class `elder`. */
export const elder = new Preference('elder');

const hasLargeFont = parseFloat(getComputedStyle(document.documentElement).fontSize) >= 20;

/** Whether text is large, by 长辈模式 or by the browser's own setting. A layout with no room for that then gives way. */
export const isTextLarge = () => elder.on || hasLargeFont;

/** The colours themselves are in `styles/tokens.css`. */
export const fourColours = new Preference('four-colours');
