// For hands whose deal and plays a test sets.
import type { Card, ServerMessage } from '../../web-client/src/protocol';
import { without } from '../../web-client/src/shengji/rules/cards';
import { expect } from './fixtures';
import type { Player } from './player';

/**
 * A deck that deals each hand its `firsts`, and then the other cards of `ranks` in the pack's order.
 * The kitty is diamonds.
 */
export function deckOf(decks: number, size: number, firsts: string[], ranks = '234567890JQKA'): string {
  const pack = [...[...'DCHS'].flatMap((suit) => [...ranks].map((rank) => suit + rank)), 'jk', 'JK'];
  const hands = firsts.map((cards) => (cards ? cards.split(' ') : []));
  const rest = without(
    pack.flatMap((card) => Array<Card>(decks).fill(card)),
    hands.flat(),
  );
  const kitty = rest.splice(0, rest.length + hands.flat().length - size * hands.length);
  const rounds = Array.from({ length: size }, (_, round) => hands.map((hand) => hand[round] ?? rest.shift()));
  return [...rounds.flat(), ...kitty].join(' ');
}

interface Script {
  url: string;
  seat: number;
  name?: string;
  declare: Card[][];
  play: Card[][];
}

/** Runs in a page. Takes a seat, and answers from its script while that lasts, and then with defaults. */
export function sitScripted({ url, seat, name, declare, play }: Script): Promise<void> {
  const socket = new WebSocket(url);
  const send = (command: object) => socket.send(JSON.stringify(command));
  let answered = -1;
  socket.onopen = () =>
    send({ type: 'hello', name: name ?? ['North', 'West', 'South'][seat - 1] ?? `Cousin number ${seat}`, bot: true });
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

/** Collects the table's news, since each item leaves the screen after a few seconds. */
export async function collectNews({ page }: Player): Promise<() => Promise<string[]>> {
  const seen = await page.locator('.flash').evaluateHandle((flash) => {
    const items: string[] = [];
    const note = () => items.push(flash.textContent.trim());
    new MutationObserver(note).observe(flash, { subtree: true, childList: true, characterData: true });
    return items;
  });
  return () => seen.jsonValue();
}

/** Passes until the deal of a `lockstep` room is over. A script is far quicker at it than a tap for each card. */
export async function passThroughDeal({ page, t }: Player) {
  const passOrFinish = (pass: string) => {
    [...document.querySelectorAll('button')].find((button) => button.textContent === pass)?.click();
    return !document.querySelector('[data-phase=dealing]');
  };
  await page.waitForFunction(passOrFinish, t.table.pass, { polling: 40, timeout: 0 });
}
