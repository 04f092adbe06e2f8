import { Remote } from '../net/remote.svelte';

/** The timer may run a little ahead of the server's midnight. */
const MARGIN_MS = 500;

/**
 * An answer that holds until the server's midnight, which is at `endsAt` by `performance.now()`. It is kept fresh while
 * the component that makes this lives, and is asked for again when what `request` reads changes.
 */
export class UntilMidnight<T extends { next_in_ms: number }> extends Remote<T & { endsAt: number }> {
  readonly refresh: () => void;

  constructor(request: () => Promise<T>) {
    super();
    this.refresh = () =>
      void this.load(request().then((answer) => ({ ...answer, endsAt: performance.now() + answer.next_in_ms })));
    $effect(() => {
      this.refresh();
      // A sleeping phone's timers stand still.
      document.addEventListener('visibilitychange', this.refresh);
      return () => document.removeEventListener('visibilitychange', this.refresh);
    });
    $effect(() => {
      if (!this.value) return;
      const timer = setTimeout(this.refresh, this.value.next_in_ms + MARGIN_MS);
      return () => clearTimeout(timer);
    });
  }
}
