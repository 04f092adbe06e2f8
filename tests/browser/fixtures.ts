import { test as base, expect, type BrowserContext } from '@playwright/test';
import { Player, type Device } from './player';
import { Server } from './server';

interface Fixtures {
  /** The server's fixed deck, for `test.use`. */
  deck: string | undefined;
  server: Server;
  /** Opens a browser that has never seen the server. A script error or a CSP violation in it fails the test. */
  newPlayer: (device: Device) => Promise<Player>;
}

export const test = base.extend<Fixtures>({
  deck: [undefined, { option: true }],

  server: async ({ deck }, use) => {
    const server = new Server(deck);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.dispose();
    }
  },

  newPlayer: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (device) => {
      const { width, height, touch, chinese, elder, scale, timezone } = device;
      const context = await browser.newContext({
        baseURL: server.url,
        viewport: { width, height },
        deviceScaleFactor: scale,
        timezoneId: timezone,
        hasTouch: touch,
        isMobile: touch,
        locale: chinese ? 'zh-CN' : 'en-GB',
      });
      contexts.push(context);
      if (elder) await context.addInitScript(() => localStorage.setItem('paizhuo.elder', 'true'));
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(String(error)));
      page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
      return new Player(page, device);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };
