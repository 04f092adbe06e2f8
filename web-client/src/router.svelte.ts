import { routeOf } from './routes';

class Router {
  route = $state.raw(routeOf(location.pathname));
  /** The room that is open. It stays open behind a replay or a score sheet, so that nobody seems to have left. */
  room = $state(this.route.page === 'room' ? this.route.id : null);

  go(path: string) {
    history.pushState(null, '', path);
    this.follow();
    scrollTo(0, 0);
  }

  /** Shows the page that the address bar names. */
  follow() {
    const route = (this.route = routeOf(location.pathname));
    if (route.page === 'room') this.room = route.id;
    else if (route.page !== 'replay' && route.page !== 'match') this.room = null;
  }

  /** The click handler of a link within the client. A modified click is left to the browser. */
  link = (event: MouseEvent & { currentTarget: HTMLAnchorElement }) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.go(event.currentTarget.pathname + event.currentTarget.search);
  };
}

export const router = new Router();
