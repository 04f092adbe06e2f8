import { routeOf } from './routes';

class Router {
  route = $state.raw(routeOf(location.pathname));

  go(path: string) {
    history.pushState(null, '', path);
    this.follow();
    scrollTo(0, 0);
  }

  /** Shows the page that the address bar names. */
  follow() {
    this.route = routeOf(location.pathname);
  }

  /** The click handler of a link within the client. A modified click is left to the browser. */
  link = (event: MouseEvent & { currentTarget: HTMLAnchorElement }) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.go(event.currentTarget.pathname + event.currentTarget.search);
  };
}

export const router = new Router();
