// For hands whose deal and plays a test sets.
import type { Card, ServerMessage } from '../../web-client/src/protocol';
import { expect } from './fixtures';
import type { Player } from './player';

interface Script {
  url: string;
  seat: number;
  declare: Card[][];
  play: Card[][];
}

/** Runs in a page. Takes a seat, and answers from its script while that lasts, and then with defaults. */
export function sitScripted({ url, seat, declare, play }: Script): Promise<void> {
  const socket = new WebSocket(url);
  const send = (command: object) => socket.send(JSON.stringify(command));
  let answered = -1;
  socket.onopen = () =>
    send({ type: 'hello', name: ['North', 'West', 'South'][seat - 1] ?? `Cousin number ${seat}`, bot: true });
  return new Promise((resolve, reject) => {
    socket.onclose = () => reject(new Error('the socket closed'));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data as string) as ServerMessage;
      if (message.type === 'error') throw new Error(message.message);
      if (message.type === 'welcome') send({ type: 'sit', seat });
      if (message.type !== 'update') return;
      if (message.view.seat === seat) resolve();
      const { prompt } = message;
      if (!prompt || prompt.turn === answered) return;
      answered = prompt.turn;
      const cards = prompt.ask === 'declare' ? declare.shift() : play.shift();
      send({ type: cards ? prompt.ask : 'default', cards, turn: prompt.turn });
    };
  });
}

export async function tapCards(player: Player, cards: Card[]) {
  await expect(player.moveButton).toBeVisible();
  for (const card of cards)
    await player.pressCard(player.page.locator(`[data-card="${card}"][aria-pressed=false]`).first());
}

/** Collects the table's news, with its cards' names, since each item leaves the screen after a few seconds. */
export async function collectNews({ page }: Player): Promise<() => Promise<string[]>> {
  const seen = await page.locator('.flash').evaluateHandle((flash) => {
    const items: string[] = [];
    const note = () => items.push(`${flash.textContent.trim()} ${flash.querySelector('[role=img]')?.ariaLabel}`);
    new MutationObserver(note).observe(flash, { subtree: true, childList: true, characterData: true });
    return items;
  });
  return () => seen.jsonValue();
}
