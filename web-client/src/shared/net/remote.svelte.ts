/** The latest answer to a request that may be made again. */
export class Remote<T> {
  value = $state.raw<T>();
  failure = $state.raw<unknown>(null);
  #latest: Promise<T> | null = null;

  /** The old value stays until the new one comes. An answer that a later request has overtaken is ignored. */
  async load(request: Promise<T>) {
    this.#latest = request;
    this.failure = null;
    try {
      const value = await request;
      if (this.#latest === request) this.value = value;
    } catch (error) {
      if (this.#latest === request) this.failure = error;
    }
  }
}
