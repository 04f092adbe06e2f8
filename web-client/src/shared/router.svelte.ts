import { routeOf } from './routes';

/** What the client keeps with an entry of the browser's history. */
interface EntryState {
  /** How many dialogs the entry was made for. */
  dialogs?: number;
  /** On a replay's entry: whether it was opened from another page of this site, so that Back stays on the site. */
  inside?: boolean;
  /** Whether it shows a hand from a file. */
  hand?: boolean;
}

export const entryState = (): EntryState => ({ ...(history.state as EntryState | null) });

/**
 * Each open dialog has an entry in the history, so that Back closes it. When a dialog closes in another way its entry
 * stays, since taking it back would race with the next page. The next dialog or page reuses it, and Back skips it.
 */
class Router {
  route = $state.raw(routeOf(location.pathname));
  /** The room that is open. It stays open behind a replay or a score sheet, so that nobody seems to have left. */
  room = $state(this.route.page === 'room' ? this.route.id : null);
  /** The ways to close the open dialogs, the top one last. */
  #dialogs: (() => void)[] = [];
  #entry = { path: location.pathname, dialogs: entryState().dialogs ?? 0 };

  go(path: string) {
    if (this.#entry.dialogs) history.replaceState(null, '', path);
    else history.pushState(null, '', path);
    this.#follow();
    scrollTo(0, 0);
  }

  /** Goes to `path` in place of this page, so that Back leaves both. */
  replace(path: string) {
    history.replaceState(history.state, '', path);
    this.#follow();
  }

  /** Has Back call `close`, until the function that it returns is called. */
  closeOnBack(close: () => void): () => void {
    const dialogs = this.#dialogs.push(close);
    if ((entryState().dialogs ?? 0) < dialogs) history.pushState({ ...entryState(), dialogs }, '');
    this.#noteEntry();
    return () => (this.#dialogs = this.#dialogs.filter((other) => other !== close));
  }

  /** Acts on Back or Forward. */
  onpopstate = () => {
    const left = this.#entry;
    this.#follow();
    const { path, dialogs } = this.#entry;
    if (path !== left.path || location.hash || dialogs >= left.dialogs) return;
    if (this.#dialogs.length <= dialogs) history.back();
    for (const close of this.#dialogs.slice(dialogs).reverse()) close();
  };

  /** The click handler of a link within the client. A modified click is left to the browser. */
  link = (event: MouseEvent & { currentTarget: HTMLAnchorElement }) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.go(event.currentTarget.pathname + event.currentTarget.search);
  };

  #noteEntry() {
    this.#entry = { path: location.pathname, dialogs: entryState().dialogs ?? 0 };
  }

  /** Shows the page that the address bar names. */
  #follow() {
    const route = routeOf(location.pathname);
    // Closing a dialog leaves the page as it is.
    if (JSON.stringify(route) !== JSON.stringify(this.route)) this.route = route;
    if (route.page === 'room') this.room = route.id;
    else if (route.page !== 'replay' && route.page !== 'match') this.room = null;
    this.#noteEntry();
  }
}

export const router = new Router();
