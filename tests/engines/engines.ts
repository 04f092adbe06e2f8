import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Builder, type WebDriver } from 'selenium-webdriver';
import type { DriverService } from 'selenium-webdriver/remote';

// Its types are declared under a path that only `require` can resolve.
const remote = createRequire(import.meta.url)('selenium-webdriver/remote') as { DriverService: typeof DriverService };

export interface Size {
  width: number;
  height: number;
}

/** How one browser is driven. */
interface Engine {
  command: [string, ...string[]];
  capabilities: object;
  pointer: 'touch' | 'mouse';
  /** Gives the page that size, whatever the browser draws around it. */
  resize(driver: WebDriver, size: Size): Promise<unknown>;
}

export const ENGINES = {
  firefox: {
    command: ['geckodriver', '--websocket-port=0'],
    capabilities: {
      browserName: 'firefox',
      webSocketUrl: true,
      'moz:firefoxOptions': {
        binary: '/usr/bin/firefox-esr',
        args: ['--headless'],
        // The driver turns off every other background service.
        prefs: { 'network.dns.disabled': true, 'services.settings.server': 'data:,#remote-settings-dummy/v1' },
      },
    },
    pointer: 'touch',
    // The window itself is never under 500 px wide.
    async resize(driver, viewport) {
      const params = { context: await driver.getWindowHandle(), viewport };
      return (await driver.getBidi()).send({ method: 'browsingContext.setViewport', params });
    },
  },
  webkit: {
    command: ['WebKitWebDriver'],
    capabilities: { browserName: 'MiniBrowser' },
    // This driver turns a touch into a click.
    pointer: 'mouse',
    async resize(driver, { width, height }) {
      const toolbar = await driver.executeScript<number>(() => outerHeight - innerHeight);
      const window = driver.manage().window();
      return window.setRect({ width, height: height + toolbar });
    },
  },
} satisfies Record<string, Engine>;

/** Where `.ci/tools` puts geckodriver. */
const TOOLS = fileURLToPath(new URL('../../target/browser-tools/bin', import.meta.url));

/** An engine's driver and browser, with a home folder of their own. */
export class Browser {
  readonly #home = mkdtempSync(join(tmpdir(), 'paizhuo-engine-'));
  #service: DriverService | undefined;
  #driver: WebDriver | undefined;

  /** Whatever isn't for 127.0.0.1 goes to `proxy`. */
  async start({ command: [program, ...flags], capabilities }: Engine, proxy: string): Promise<WebDriver> {
    // Otherwise the toolbar keeps WebKit's window wider than a phone.
    mkdirSync(join(this.#home, 'gtk-3.0'));
    writeFileSync(join(this.#home, 'gtk-3.0/gtk.css'), 'button { min-width: 0; padding: 0; }');
    const env = {
      ...process.env,
      PATH: process.env.PATH + delimiter + TOOLS,
      HOME: this.#home,
      TMPDIR: this.#home,
      XDG_CONFIG_HOME: this.#home,
      // Without this, Firefox ignores `services.settings.server`.
      MOZ_REMOTE_SETTINGS_DEVTOOLS: '1',
      // With no GPU, emulating one is slower than drawing without.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    };
    this.#service = new remote.DriverService.Builder(program)
      .addArguments(...flags)
      .setLoopback(true)
      .setEnvironment(env)
      .build();
    this.#driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await this.#service.start())
      .withCapabilities({
        ...capabilities,
        proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
      })
      .build();
    return this.#driver;
  }

  async dispose() {
    try {
      await this.#driver?.quit();
    } finally {
      await this.#service?.kill();
      rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
    }
  }
}
