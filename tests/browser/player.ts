import { expect, type Locator, type Page } from '@playwright/test';
import { en, type Messages } from '../../web-client/src/i18n/en';
import { tiles as enTiles } from '../../web-client/src/i18n/en/tiles';
import { zh } from '../../web-client/src/i18n/zh';
import { tiles as zhTiles } from '../../web-client/src/i18n/zh/tiles';
import type { ServerMessage } from '../../web-client/src/protocol';

export interface Device {
  width: number;
  height: number;
  touch?: boolean;
  chinese?: boolean;
  /** Whether 长辈模式 was switched on before. */
  elder?: boolean;
  /** Device pixels for each CSS pixel. */
  scale?: number;
  timezone?: string;
}

export const PHONE: Device = { width: 390, height: 844, touch: true };
export const LAPTOP: Device = { width: 1100, height: 720 };

/** Runs in a room's page. As a second tab would, it answers with defaults until it is asked to `until`, or the room ends. */
export function answerUntil(until: string | null): Promise<void> {
  const socket = new WebSocket(`${location.href.replace('http', 'ws').replace('/r/', '/api/v1/rooms/')}/ws`);
  const token: unknown = JSON.parse(localStorage.getItem('paizhuo.token') ?? '');
  let answered = -1;
  socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', token }));
  return new Promise((resolve) => {
    socket.onclose = () => resolve();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data as string) as ServerMessage;
      if (message.type !== 'update') return;
      const { prompt, view } = message;
      if (prompt?.ask === until || view.phase === 'finished') socket.close();
      else if (prompt && prompt.turn !== answered) socket.send(JSON.stringify({ type: 'default', turn: prompt.turn }));
      answered = prompt?.turn ?? answered;
    };
  });
}

/** Someone at a browser, who uses only what is on the screen. */
export class Player {
  readonly page: Page;
  /** The words that this player reads. */
  readonly t: Messages & { tiles: typeof enTiles };
  readonly cards: Locator;
  readonly #touch: boolean;

  constructor(page: Page, { touch = false, chinese }: Device) {
    this.page = page;
    this.t = chinese ? { ...zh, tiles: zhTiles } : { ...en, tiles: enTiles };
    this.cards = page.locator('[data-card]');
    this.#touch = touch;
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name: string): Locator {
    return this.page.getByRole('link', { name, exact: true });
  }

  /** Taps or clicks the button of that name, or a locator. */
  async press(target: string | Locator, position?: { x: number; y: number }) {
    const locator = typeof target === 'string' ? this.button(target) : target;
    await (this.#touch ? locator.tap({ position }) : locator.click({ position }));
  }

  /** Taps or clicks a point, whatever is there. */
  async pressAt({ x, y }: { x: number; y: number }) {
    await (this.#touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Aims at the index, which is the part that other cards leave in sight. */
  async pressCard(card: Locator) {
    await this.press(card, { x: 12, y: 16 });
  }

  async giveName(name: string) {
    await this.page.getByLabel(this.t.common.yourName).fill(name);
    await this.press(this.t.room.enter);
  }

  /** Follows a link to a lobby with a free seat. */
  async join(link: string, name: string) {
    await this.page.goto(link);
    await this.giveName(name);
    await expect(this.button(this.t.lobby.stand)).toBeVisible();
  }

  /** Opens a part of the lobby that is folded for a guest. */
  async unfold(title: string) {
    await this.press(this.page.getByRole('button', { name: title, expanded: false }));
  }

  /** Follows a link to an empty room, and starts it with three AIs. */
  async startAlone(link: string, name = 'Mei') {
    await this.join(link, name);
    await this.press(this.t.lobby.start);
  }

  hand(): Promise<(string | undefined)[]> {
    return this.cards.evaluateAll((cards) => cards.map((card) => card.dataset.card));
  }

  /** The button that sends a bury or a play. It is there only on this player's turn. */
  get moveButton(): Locator {
    return this.button(this.t.table.play).or(this.button(this.t.table.bury));
  }

  /** Waits for the turn, and makes a move of the one-deck game by raising cards that aren't dimmed. */
  async move() {
    await expect(this.moveButton).toBeVisible();
    const owed = (await this.button(this.t.table.bury).isVisible()) ? 6 : 1;
    const lowered = this.page.locator('[data-card][aria-pressed=false]:not(.dimmed)');
    const raised = await this.page.locator('[data-card][aria-pressed=true]').count();
    for (let count = raised; count < owed; count++) await this.pressCard(lowered.last());
    await this.send(owed);
  }

  /** Sends the raised cards, and sees that many leave the hand. */
  async send(count: number) {
    const held = await this.cards.count();
    await this.press(this.moveButton);
    // A last card may have played itself by the time that it is looked for.
    if (held - count === 1) await expect.poll(() => this.cards.count()).toBeLessThanOrEqual(1);
    else await expect(this.cards).toHaveCount(held - count);
  }

  /** Plays what is left of a one-deck hand. The last card needs no tap. */
  async playOut() {
    do await this.move();
    while ((await this.cards.count()) > 1);
    await expect(this.cards).toHaveCount(0);
  }

  async say(text: string) {
    await this.press(this.page.getByRole('button', { name: this.t.room.chat }));
    await this.page.getByLabel(this.t.room.message).fill(text);
    await this.press(this.t.room.send);
    await expect(this.page.getByRole('log')).toContainText(text);
    await this.press(this.t.common.close);
  }
}
