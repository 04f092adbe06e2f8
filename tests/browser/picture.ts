import { expect } from '@playwright/test';
import jsQR from 'jsqr';
import { writeFileSync } from 'node:fs';
import type { ServerMessage } from '../../web-client/src/protocol';
import type { Player } from './player';

/** Runs in the page. The red of each pixel, after shrinking as a chat app does. */
async function shrunk(image: HTMLImageElement) {
  await image.decode();
  const [width, height] = [image.naturalWidth >> 1, image.naturalHeight >> 1];
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context?.drawImage(image, 0, 0, width, height);
  const reds = context?.getImageData(0, 0, width, height).data.filter((_, place) => place % 4 === 0) ?? [];
  return { width, height, reds: Array.from(reds, (red) => String.fromCharCode(red)).join('') };
}

/** Presses the button for a result's picture, and reads it. With `$PAIZHUO_SHOTS`, it saves the picture there. */
export async function openPicture(player: Player, name: string, button = player.t.days.share) {
  await player.press(button);
  const image = player.page.getByRole('dialog', { name: player.t.days.share }).locator('img');
  await expect(image).toBeVisible();
  const url = (await image.getAttribute('src')) ?? '';
  expect(url).toMatch(/^data:image\/jpeg;base64,/);
  const bytes = Buffer.from(url.split(',')[1] ?? '', 'base64');
  if (process.env.PAIZHUO_SHOTS) writeFileSync(`${process.env.PAIZHUO_SHOTS}/${name}.jpg`, bytes);

  const { width, height, reds } = await image.evaluate(shrunk);
  const pixels = new Uint8ClampedArray(4 * reds.length).map((_, place) => reds.charCodeAt(place >> 2));
  // iOS offers no menu on a long press where selecting is forbidden.
  await expect(image).toHaveCSS('user-select', 'auto');
  return { image, bytes, alt: await image.getAttribute('alt'), link: jsQR(pixels, width, height)?.data };
}

/**
 * Runs in the page of a room's host, and answers with defaults until that hand is scored. The pace is `lockstep`
 * but for the last trick, so that the next hand waits.
 */
export function playHand(number: number): Promise<void> {
  const socket = new WebSocket(`${location.href.replace('http', 'ws').replace('/r/', '/api/v1/rooms/')}/ws`);
  const send = (command: object) => socket.send(JSON.stringify(command));
  let answered = -1;
  socket.onopen = () => send({ type: 'hello', token: JSON.parse(localStorage.getItem('paizhuo.token') ?? '') });
  return new Promise((resolve) => {
    socket.onclose = () => resolve();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data as string) as ServerMessage;
      if (message.type === 'welcome') send({ type: 'configure', pace: 'lockstep' });
      if (message.type !== 'update') return;
      const { prompt, view } = message;
      if (view.result && view.hand_no === number) return socket.close();
      if (!prompt || prompt.turn === answered) return;
      answered = prompt.turn;
      if (prompt.ask === 'play' && view.hand.length === 1) send({ type: 'configure', pace: 'brisk' });
      send({ type: 'default', turn: prompt.turn });
    };
  });
}
