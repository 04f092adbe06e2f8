import { expect } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { WebDriver } from 'selenium-webdriver';
import { Command, Name } from 'selenium-webdriver/lib/command.js';
import { ENGINES, type Size } from './engines';

/** The visible elements that match `css`. With `name`, only those that have it as their label or text. */
interface Target {
  css: string;
  name?: string;
}

interface Point {
  x: number;
  y: number;
}

export const button = (name: string): Target => ({ css: 'button', name });

/** Runs in the page. */
function find({ css, name }: Target): HTMLElement[] {
  const nameOf = (element: HTMLElement) =>
    element.ariaLabel ?? ((element as HTMLInputElement).labels?.[0] ?? element).innerText.trim();
  return [...document.querySelectorAll<HTMLElement>(css)].filter(
    (element) => element.checkVisibility() && (name === undefined || nameOf(element) === name),
  );
}

/** Runs in the page. Says where to tap, if the element is enabled, at rest and uncovered there. */
async function aim(element: HTMLElement | undefined): Promise<Point | null> {
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest' });
  const before = JSON.stringify(element.getBoundingClientRect());
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const box = element.getBoundingClientRect();
  // A card's index is the part that other cards leave in sight.
  const [right, down] = element.dataset.card ? [12, 16] : [box.width / 2, box.height / 2];
  const [x, y] = [Math.round(box.x + right), Math.round(box.y + down)];
  const ready = before === JSON.stringify(box) && !element.matches(':disabled');
  return ready && element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** Someone at a browser that WebDriver drives. */
export class Visitor {
  readonly driver: WebDriver;
  readonly #engine: keyof typeof ENGINES;
  readonly #origin: string;

  constructor(driver: WebDriver, engine: keyof typeof ENGINES, origin: string) {
    this.driver = driver;
    this.#engine = engine;
    this.#origin = origin;
  }

  /** Follows a link to the server, or a path, through the relay. */
  async open(link: string) {
    await this.driver.get(this.#origin + new URL(link, this.#origin).pathname);
  }

  /** Reloads the page, after storing any preferences as if they had been chosen before. */
  async reload(preferences: { language?: 'zh'; elder?: boolean } = {}) {
    for (const [name, value] of Object.entries(preferences)) {
      await this.driver.executeScript('localStorage.setItem(...arguments)', `paizhuo.${name}`, JSON.stringify(value));
    }
    await this.driver.navigate().refresh();
  }

  async resize(size: Size) {
    await ENGINES[this.#engine].resize(this.driver, size);
    await expect
      .poll(() => this.driver.executeScript(() => ({ width: innerWidth, height: innerHeight })))
      .toEqual(size);
  }

  /** Gives what `reader` makes of the target's elements. It runs in the page, so it can use nothing around it. */
  read<T>(target: Target, reader: (elements: HTMLElement[]) => T): Promise<Awaited<T>> {
    return this.driver.executeScript(`return (${reader})((${find})(arguments[0]))`, target);
  }

  count(target: Target): Promise<number> {
    return this.read(target, (elements) => elements.length);
  }

  async see(target: Target) {
    await this.#until(() => this.count(target), `${JSON.stringify(target)} is not there`);
  }

  async fill(label: string, text: string) {
    const field = { css: 'input', name: label };
    await this.tap(field);
    const input = await this.driver.switchTo().activeElement();
    await this.driver.executeScript('arguments[0].select()', input);
    await input.sendKeys(text);
  }

  /** Taps the last of the target's elements, as soon as it can be tapped. */
  async tap(target: Target) {
    const script = `return (${aim})((${find})(arguments[0]).pop())`;
    const point = await this.#until(
      () => this.driver.executeScript<Point | null>(script, target),
      `${JSON.stringify(target)} can't be tapped`,
    );
    const { pointer } = ENGINES[this.#engine];
    const actions = [
      { type: 'pointerMove', ...point, duration: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    const source = { type: 'pointer', id: pointer, parameters: { pointerType: pointer }, actions };
    await this.driver.execute(new Command(Name.ACTIONS).setParameter('actions', [source]));
  }

  /** With `$PAIZHUO_SHOTS`, saves the page in that folder, to be looked at. */
  async photograph(name: string) {
    const folder = process.env.PAIZHUO_SHOTS;
    if (!folder) return;
    const moving = () =>
      document
        .getAnimations()
        .some(({ playState, effect }) => playState === 'running' && effect?.getComputedTiming().endTime !== Infinity);
    await this.#until(async () => !(await this.driver.executeScript(moving)), 'the page keeps moving');
    // WebKit takes its picture at the next paint, which a still page never makes.
    await this.driver.executeScript(() => void document.body.animate({ opacity: [1, 0.999] }, 3000));
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${name}-${this.#engine}.png`, await this.driver.takeScreenshot(), 'base64');
  }

  #until<T>(found: () => Promise<T>, failure: string): Promise<T> {
    return this.driver.wait(found, 30_000, failure, 50);
  }
}
