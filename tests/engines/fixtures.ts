import { expect, test as base } from '../browser/fixtures';
import { Browser, ENGINES } from './engines';
import { Relay } from './relay';
import { Visitor } from './visitor';

export const test = base.extend<{ relay: Relay; visitor: Visitor }>({
  relay: async ({ server }, use) => {
    const relay = new Relay(server.url);
    await use(relay);
    relay.dispose();
    expect(relay).toMatchObject({ watching: true, faults: [] });
  },

  /** A browser that has never seen the server. A script error or a CSP violation in it fails the test. */
  visitor: async ({ relay }, use, info) => {
    const engine = info.project.name as keyof typeof ENGINES;
    const host = await relay.start();
    const browser = new Browser();
    try {
      const visitor = new Visitor(await browser.start(ENGINES[engine], host), engine, `http://${host}`);
      await use(visitor);
      if (info.status !== info.expectedStatus) await visitor.photograph('failure');
    } finally {
      await browser.dispose();
    }
  },
});

export { expect };
