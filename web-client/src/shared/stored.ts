const PREFIX = 'paizhuo.';

/** A value kept in localStorage. Where a browser refuses storage, it lasts as long as the page. */
export class Stored<T> {
  readonly #key: string;
  readonly #valid: (value: unknown) => value is T;
  #unsaved: T | null | undefined;

  constructor(name: string, valid: (value: unknown) => value is T) {
    this.#key = PREFIX + name;
    this.#valid = valid;
  }

  get(): T | null {
    if (this.#unsaved !== undefined) return this.#unsaved;
    try {
      const value: unknown = JSON.parse(localStorage.getItem(this.#key) ?? 'null');
      return this.#valid(value) ? value : null;
    } catch {
      return null;
    }
  }

  /** It tells whether the browser stored the value. */
  set(value: T | null): boolean {
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = value;
    }
    return this.#unsaved === undefined;
  }
}

/** A stored value that is about the current guest. It is erased when a different guest uses this browser. */
export class StoredForGuest<T> extends Stored<T> {
  static readonly #all: { set(value: null): void }[] = [];

  static forgetAll() {
    for (const stored of this.#all) stored.set(null);
  }

  constructor(name: string, valid: (value: unknown) => value is T) {
    super(name, valid);
    StoredForGuest.#all.push(this);
  }
}

export const isText = (value: unknown): value is string => typeof value === 'string';

/** Drops all that this browser keeps. */
export function forgetAll() {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {
    // Then nothing was kept.
  }
}
